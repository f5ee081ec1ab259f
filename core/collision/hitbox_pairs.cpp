#include "core/collision/hitbox_pairs.h"

namespace hitlab {

HitboxPairs::Side::Side(const PosedSprite &sprite)
{
    for (const Hitbox &hitbox : sprite.worldHitboxes()) {
        auto group = std::ranges::find(groups, hitbox.kind, &Group::kind);
        if (group == groups.end())
            group = groups.insert(group, {hitbox.kind});
        group->members.push_back(static_cast<int>(entries.size()));
        entries.push_back({hitbox, IndexedShape(hitbox.shape), static_cast<int>(group - groups.begin())});
    }
    for (Group &group : groups) {
        std::vector<Box> boxes(group.members.size());
        std::ranges::transform(group.members, boxes.begin(),
                               [&](int member) { return entries[member].shape.bounds(); });
        group.tree = BoxTree(boxes);
    }
}

HitboxPairs::HitboxPairs(const Pair &pair) : m_a(pair.a()), m_b(pair.b())
{
    for (const Group &a : m_a.groups) {
        std::vector<bool> &row = m_meets.emplace_back();
        for (const Group &b : m_b.groups)
            row.push_back(a.kind.isEmpty() || b.kind.isEmpty() || pair.a().kinds().meet(a.kind, b.kind)
                          || pair.b().kinds().meet(a.kind, b.kind));
    }
}

bool HitboxPairs::meetAfter(QPoint move) const
{
    const Vec2 shift = Vec2::of(move);
    for (size_t i = 0; i < m_a.groups.size(); ++i) {
        for (size_t j = 0; j < m_b.groups.size(); ++j) {
            const Group &a = m_a.groups[i];
            const Group &b = m_b.groups[j];
            const auto overlap = [&](int one, int other) {
                return ofA()[a.members[one]]
                    .shape.findOverlap(ofB()[b.members[other]].shape, shift)
                    .has_value();
            };
            if (m_meets[i][j] && a.tree.anyPairWithin(b.tree, shift, 0, overlap))
                return true;
        }
    }
    return false;
}

} // namespace hitlab
