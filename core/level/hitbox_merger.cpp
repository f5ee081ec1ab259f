#include "core/level/hitbox_merger.h"

#include "core/base/text.h"
#include "core/geometry/polygon_ops.h"
#include "core/model/physics.h"

namespace hitlab {

std::vector<Shape> &HitboxMerger::shapesLike(const Hitbox &hitbox, double row)
{
    const bool isSolid = !isSensor(hitbox, {});
    QStringList text;
    for (const auto &[name, value] : hitbox.properties.asKeyValueRange()) {
        if (!isSolid || name == u"one_way" || physicsPropertyNames().contains(name))
            text += {name, propertyText(value)};
    }
    Group &group =
        m_groups.try_emplace({hitbox.kind, text.size(), text, row}, Group{hitbox.properties}).first->second;
    if (group.properties != hitbox.properties) {
        group.properties.removeIf([&](PropertyMap::iterator one) {
            return !hitbox.properties.contains(one.key()) || hitbox.properties[one.key()] != *one;
        });
    }
    return group.shapes;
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
