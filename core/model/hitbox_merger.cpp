#include "core/model/hitbox_merger.h"

#include "core/base/text.h"
#include "core/geometry/polygon_ops.h"

namespace hitlab {

std::vector<Shape> &HitboxMerger::shapesLike(const Hitbox &hitbox)
{
    std::vector<Group> &groups = m_kinds[hitbox.kind];
    const auto alike = std::ranges::find(groups, hitbox.properties, &Group::properties);
    return (alike == groups.end() ? groups.emplace_back(Group{hitbox.properties}) : *alike).shapes;
}

QList<Hitbox> HitboxMerger::outlines() const
{
    QList<Hitbox> merged;
    UniqueNames names;
    for (const auto &[kind, groups] : m_kinds) {
        for (const Group &group : groups) {
            for (const Polygon &outline : mergedOutlines(group.shapes))
                merged.append({names.claim(kind), kind, outline, {}, group.properties});
        }
    }
    return merged;
}

} // namespace hitlab
