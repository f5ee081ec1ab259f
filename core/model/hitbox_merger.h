#pragma once

#include "core/model/hitbox.h"

#include <map>

namespace hitlab {

/// Merges shapes into outlines, keeping apart those that differ in kind or properties.
class HitboxMerger
{
public:
    /// The shapes that are merged with this hitbox's, to add to.
    std::vector<Shape> &shapesLike(const Hitbox &hitbox);
    /// Kind by kind, and named after their kind. The plainest come first, for engines that take a body's
    /// material from its first shape.
    QList<Hitbox> outlines() const;

private:
    struct Group {
        PropertyMap properties;
        std::vector<Shape> shapes;
    };

    /// By kind, by how many properties they have, and by those as text.
    std::map<std::tuple<QString, qsizetype, QStringList>, Group> m_groups;
};

} // namespace hitlab
