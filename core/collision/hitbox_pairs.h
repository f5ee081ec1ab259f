#pragma once

#include "core/collision/pair.h"
#include "core/geometry/shape_overlap.h"

namespace hitlab {

/// The world hitboxes of two sprites, ready to be tested against each other many times.
class HitboxPairs
{
public:
    struct Entry {
        Hitbox hitbox;
        IndexedShape shape;
        /// The index of the hitbox's kind in the list of kinds that its sprite uses.
        int kind = 0;
    };

    explicit HitboxPairs(const Pair &pair);

    const std::vector<Entry> &ofA() const { return m_a.entries; }
    const std::vector<Entry> &ofB() const { return m_b.entries; }
    /// True if the two hitboxes' kinds collide. For sprites from two projects, the kinds need only collide in
    /// one of the projects. A shape without a kind collides with all kinds.
    bool canMeet(const Entry &a, const Entry &b) const { return m_meets[a.kind][b.kind]; }
    /// True if any two hitboxes whose kinds collide overlap after B is moved by `move`.
    bool meetAfter(QPoint move) const;

private:
    struct Group {
        QString kind;
        std::vector<int> members;
        BoxTree tree;
    };
    struct Side {
        explicit Side(const PosedSprite &sprite);

        std::vector<Entry> entries;
        /// The sprite's hitboxes, in one group for each kind.
        std::vector<Group> groups;
    };

    Side m_a;
    Side m_b;
    std::vector<std::vector<bool>> m_meets;
};

} // namespace hitlab
