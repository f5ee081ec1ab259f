#pragma once

#include "core/model/hitbox.h"

#include <map>

namespace hitlab {

/// Merges shapes into outlines, keeping apart those that differ in kind or properties.
class HitboxMerger
{
public:
    /// The shapes that are merged with this hitbox's, to add to. It holds until the next call.
    std::vector<Shape> &shapesLike(const Hitbox &hitbox);
    /// Kind by kind, and named after their kind.
    QList<Hitbox> outlines() const;

private:
    struct Group {
        PropertyMap properties;
        std::vector<Shape> shapes;
    };

    std::map<QString, std::vector<Group>> m_kinds;
};

} // namespace hitlab
