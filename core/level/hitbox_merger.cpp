#include "core/level/hitbox_merger.h"

#include "core/base/text.h"
#include "core/geometry/polygon_ops.h"
#include "core/model/solid_marks.h"
#include <QUuid>

namespace hitlab {

std::vector<Shape> &HitboxMerger::shapesLike(const Hitbox &hitbox, double row)
{
    // Ignore unique ids, and the properties that a Tiled export sets separately on every tile. Otherwise no
    // two tiles would have equal properties, and none would merge.
    static const QStringList ofOneTile{"name", "pivotX", "pivotY"};
    PropertyMap properties = hitbox.properties;
    properties.removeIf([](PropertyMap::iterator one) {
        const auto *text = std::get_if<QString>(&one.value());
        return ofOneTile.contains(one.key()) || isSolidMarkName(one.key())
               || (text && !QUuid::fromString(*text).isNull());
    });
    QStringList text;
    for (const auto &[name, value] : properties.asKeyValueRange())
        text += {name, propertyText(value)};
    return m_groups.try_emplace({hitbox.kind, text.size(), text, row}, Group{properties})
        .first->second.shapes;
}

QList<Hitbox> HitboxMerger::outlines() const
{
    QList<Hitbox> merged;
    UniqueNames names;
    for (const auto &[key, group] : m_groups) {
        const QString &kind = std::get<0>(key);
        const PropertyValue name = group.properties.value(classProperty, kind);
        for (const Polygon &outline : mergedOutlines(group.shapes))
            merged.append(
                {names.claim(std::holds_alternative<QString>(name) ? std::get<QString>(name) : kind),
                 kind,
                 outline,
                 {},
                 group.properties});
    }
    return merged;
}

} // namespace hitlab
