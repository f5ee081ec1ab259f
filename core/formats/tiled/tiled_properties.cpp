#include "core/formats/tiled/tiled_properties.h"

#include "core/export/writing.h"
#include "core/formats/tiled/tile_objects.h"
#include "core/model/physics.h"
#include "core/model/solid_marks.h"

namespace hitlab {

namespace {

/// Tiled's type name for the value. Empty for text, and for a vector, which is written as text.
QString tiledTypeOf(const QString &formerType, const PropertyValue &value)
{
    if (const auto *number = std::get_if<double>(&value))
        return exporters::isWhole(*number) && formerType != u"float" ? "int" : "float";
    return std::holds_alternative<bool>(value) ? "bool" : "";
}

void addTiledProperty(PropertyMap &properties, const QString &name, XmlElement property)
{
    const QString type = property.attribute("type");
    // A multi-line value is stored as the element's content instead of in an attribute.
    const QString text = property.hasAttribute("value") ? property.attribute("value") : property.text();
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (type == u"list") {
        for (int index = 0; const XmlElement item : property.children("item"))
            addTiledProperty(properties, name + u'.' + QString::number(index++), item);
    } else if (type == u"class") {
        for (const XmlElement member : property.child("properties").children("property"))
            addTiledProperty(properties, name + u'.' + member.attribute("name"), member);
    } else if (type == u"bool") {
        properties[name] = text == u"true";
    } else if (QStringList{"int", "float", "object"}.contains(type) && isNumber && std::isfinite(number)) {
        properties[name] = number;
    } else {
        properties[name] = text;
    }
}

QString plainPropertyName(const QString &name)
{
    return name.toLower().remove(u'_').remove(u'-').remove(u' ');
}

bool isFlagName(const QString &name)
{
    static const QStringList others{"oneway", "sensor", "issensor", "static", "kinematic"};
    return isSolidMarkName(name) || others.contains(plainPropertyName(name));
}

} // namespace

PropertyMap tiledProperties(XmlElement owner)
{
    PropertyMap properties;
    for (const XmlElement property : owner.child("properties").children("property")) {
        if (const QString name = property.attribute("name"); !name.isEmpty())
            addTiledProperty(properties, name, property);
    }
    return withUsualTypes(properties);
}

PropertyMap withUsualTypes(PropertyMap properties)
{
    constexpr double filterRange = 4'294'967'296.0;
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        const QString &name = property.key();
        const auto *given = std::get_if<QString>(&*property);
        const QString text = (given ? *given : propertyText(*property)).trimmed().toLower();
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (isFlagName(name) && QStringList{"true", "false", "1", "0"}.contains(text))
            *property = text == u"true" || text == u"1";
        // Tiled's integers are signed, so a collision mask with all bits set is written as -1.
        else if (physicsPropertyNames().contains(name) && isNumber && std::isfinite(number))
            *property =
                number < 0 && (name == u"mask" || name == u"category") ? number + filterRange : number;
    }
    return properties;
}

PropertyMap withLoadersMarks(PropertyMap properties)
{
    const PropertyMap oneWay{{"one_way", true}};
    const PropertyMap sensor{{"sensor", true}};
    const PropertyMap solid{{"collides", true}};
    const PropertyMap empty{{"collides", false}};
    static const QHash<QString, PropertyMap> meanings{{"oneway=true", oneWay},
                                                      {"jumpthrough=true", oneWay},
                                                      {"walkable=false", solid},
                                                      {"passable=false", solid},
                                                      // The property used by Phaser's Matter physics.
                                                      {"issensor=true", sensor},
                                                      // The properties used by SuperTiled2Unity.
                                                      {"unity:istrigger=true", sensor},
                                                      {"unity:ignore=true", empty},
                                                      {"unity:ignore=collision", empty},
                                                      // The properties used by YATI, a Tiled importer for
                                                      // Godot.
                                                      {"collisionenabled=false", empty},
                                                      {"noimport=true", empty},
                                                      // The properties used by Excalibur.
                                                      {"collisiontype=fixed", solid},
                                                      {"collisiontype=preventcollision", empty},
                                                      // The properties used by melonJS.
                                                      {"type=solid", solid},
                                                      {"type=platform", overlaid(solid, oneWay)},
                                                      {"type=ladder", {{classProperty, QString("ladder")}}}};
    const PropertyMap given = properties;
    for (const auto &[name, value] : given.asKeyValueRange()) {
        const auto *text = std::get_if<QString>(&value);
        properties = overlaid(
            meanings.value(plainPropertyName(name) + u'=' + (text ? *text : propertyText(value)).toLower()),
            properties);
    }
    // YATI treats such a shape as a navigation area or a light occluder, so it does not collide.
    if ((given.contains("navigation_layer") || given.contains("occlusion_layer"))
        && !given.contains("physics_layer"))
        properties = overlaid(empty, properties);
    return properties;
}

PropertyMap propertiesOfClass(const QString &className)
{
    switch (hintOfClass(className)) {
    case NameHint::Collision:
    case NameHint::Obstacle:
        return {{"collides", true}};
    case NameHint::OneWay:
        return {{"collides", true}, {"one_way", true}};
    case NameHint::Ground:
        return {};
    case NameHint::None:
    case NameHint::Trigger:
        break;
    }
    return className.isEmpty() ? PropertyMap() : PropertyMap{{classProperty, className}};
}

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
                                      : type == u"int" ? exporters::decimal(std::get<double>(*property))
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
    object.setAttribute("x", exporters::decimal(position.x));
    object.setAttribute("y", exporters::decimal(position.y));
    if (!object.child("point"))
        object.add("point");
    setTiledProperties(object, point.properties);
}

} // namespace hitlab
