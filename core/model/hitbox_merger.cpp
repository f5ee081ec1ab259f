#include "core/model/hitbox_merger.h"

#include "core/base/text.h"
#include "core/geometry/polygon_ops.h"

namespace hitlab {

std::vector<Shape> &HitboxMerger::shapesLike(const Hitbox &hitbox)
{
    QStringList text;
    for (const auto &[name, value] : hitbox.properties.asKeyValueRange())
        text += {name, propertyText(value)};
    return m_groups.try_emplace({hitbox.kind, text.size(), text}, Group{hitbox.properties})
        .first->second.shapes;
}

QList<Hitbox> HitboxMerger::outlines() const
{
    QList<Hitbox> merged;
    UniqueNames names;
    for (const auto &[key, group] : m_groups) {
        for (const Polygon &outline : mergedOutlines(group.shapes))
            merged.append({names.claim(std::get<0>(key)), std::get<0>(key), outline, {}, group.properties});
    }
    return merged;
}

} // namespace hitlab
