#pragma once

#include "core/model/hitbox.h"

#include <map>

namespace hitlab {

/// Merges shapes into outlines, keeping apart those that differ in their kind or their properties.
class HitboxMerger
{
public:
    /// Returns the list of shapes that have this hitbox's kind and properties. Shapes that the caller appends
    /// to it are merged together. Shapes with different `row` values are never merged.
    std::vector<Shape> &shapesLike(const Hitbox &hitbox, double row = 0);
    /// The merged outlines, grouped by kind and named after their class or kind. Those with the fewest
    /// properties come first, for engines that take a body's material from its first shape.
    QList<Hitbox> outlines() const;

private:
    struct Group {
        PropertyMap properties;
        std::vector<Shape> shapes;
    };

    /// The key is the kind, the number of properties, the properties as text, and the row.
    std::map<std::tuple<QString, qsizetype, QStringList, double>, Group> m_groups;
};

} // namespace hitlab
