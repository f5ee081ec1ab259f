#include "core/formats/tiled/tiled_properties.h"

#include "core/export/writing.h"
#include "core/formats/tiled/tile_objects.h"

namespace hitlab::exporters {

namespace {

/// Empty for text. Tiled has no type for a vector, so that is text too.
QString tiledTypeOf(const QString &formerType, const PropertyValue &value)
{
    if (const auto *number = std::get_if<double>(&value))
        return isWhole(*number) && formerType != u"float" ? "int" : "float";
    return std::holds_alternative<bool>(value) ? "bool" : "";
}

} // namespace

void setTiledProperties(XmlElement owner, PropertyMap properties, const PropertyMap &inherited)
{
    const PropertyMap known = overlaid(inherited, tiledProperties(owner));
    for (const auto &[name, value] : known.asKeyValueRange()) {
        if (properties.contains(name) && properties.value(name) == value)
            properties.remove(name);
    }
    if (properties.isEmpty())
        return;
    XmlElement list = owner.child("properties");
    if (!list)
        list =
            owner.add("properties", {}, owner.children().empty() ? XmlElement() : owner.children().front());
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        QString formerType;
        for (const XmlElement former : list.children("property")) {
            if (former.attribute("name") == property.key()) {
                formerType = former.attribute("type");
                former.remove();
            }
        }
        const XmlElement element = list.add("property", {{"name", property.key()}});
        const QString type = tiledTypeOf(formerType, *property);
        if (!type.isEmpty())
            element.setAttribute("type", type);
        const auto *text = std::get_if<QString>(&*property);
        element.setAttribute("value", text             ? *text
                                      : type == u"int" ? decimal(std::get<double>(*property))
                                                       : propertyText(*property));
    }
}

void setTiledPoint(XmlElement group, const NamedPoint &point, Vec2 position, qint64 &lastId)
{
    const std::vector<XmlElement> objects = group.children("object");
    const auto known = std::ranges::find_if(objects, [&](XmlElement object) {
        return object.child("point") && object.attribute("name") == point.name;
    });
    const XmlElement object =
        known != objects.end()
            ? *known
            : group.add("object", {{"id", QString::number(++lastId)}, {"name", point.name}});
    object.setAttribute("x", decimal(position.x));
    object.setAttribute("y", decimal(position.y));
    if (!object.child("point"))
        object.add("point");
    setTiledProperties(object, point.properties);
}

} // namespace hitlab::exporters
