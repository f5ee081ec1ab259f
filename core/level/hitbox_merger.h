#pragma once

#include "core/model/hitbox.h"

#include <map>

namespace hitlab {

/// Merges shapes into outlines, keeping apart those that differ in their kind or their properties.
class HitboxMerger
{
public:
    /// Returns the group of shapes for this hitbox's kind and properties. The caller appends shapes to it,
    /// and outlines() merges each group. Each `row` value has separate groups, which keeps shapes in
    /// different rows of tiles apart.
    std::vector<Shape> &shapesLike(const Hitbox &hitbox, double row = 0);
    /// Merges each group of shapes and returns the outlines, sorted by kind. Each is named after its "class"
    /// property, or else its kind. Within a kind, outlines with fewer properties come first, because some
    /// engines take a body's material from its first shape.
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
