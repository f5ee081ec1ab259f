#pragma once

#include "core/model/hitbox.h"

#include <map>

namespace hitlab {

/// Merges shapes into outlines, keeping apart those that differ in kind or in how they collide. Sensors,
/// which have no seams to catch on, are kept apart by any property.
class HitboxMerger
{
public:
    /// The shapes that are merged with this hitbox's, to add to. Each `row` is merged alone. An outline has
    /// the properties on which all its hitboxes agree.
    std::vector<Shape> &shapesLike(const Hitbox &hitbox, double row = 0);
    /// Kind by kind, and named after their kind. The plainest come first, for engines that take a body's
    /// material from its first shape.
    QList<Hitbox> outlines() const;

private:
    struct Group {
        PropertyMap properties;
        std::vector<Shape> shapes;
    };

    /// By kind, by how many properties they have, by those as text, and by row.
    std::map<std::tuple<QString, qsizetype, QStringList, double>, Group> m_groups;
};

} // namespace hitlab
