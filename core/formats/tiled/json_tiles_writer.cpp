#include "core/formats/tiled/json_tiles_writer.h"
#include "core/base/json_edit.h"
#include "core/base/text.h"
#include "core/formats/tiled/json_tileset.h"
#include <QVersionNumber>

namespace hitlab {

namespace {

/// The object with its members in alphabetical order, as Tiled writes them.
Json sortedObject(Json::Object members)
{
    std::ranges::sort(members, {}, &Json::Member::key);
    return members;
}

Json typedValueToJson(XmlElement property);

Json propertyValueToJson(XmlElement property)
{
    const QString type = property.attribute("type");
    const QString value = property.attribute("value");
    if (type == u"class") {
        Json::Object members;
        for (const XmlElement member : property.child("properties").children("property"))
            members.push_back({member.attribute("name"), propertyValueToJson(member)});
        return members;
    }
    if (type == u"list") {
        Json::Array items;
        std::ranges::transform(property.children("item"), std::back_inserter(items), typedValueToJson);
        return items;
    }
    if (type == u"bool")
        return value == u"true";
    return type == u"int" || type == u"float" || type == u"object" ? Json(value.toDouble()) : Json(value);
}

/// Copies those of the attributes that the element has, as text.
void copyTexts(Json::Object &members, XmlElement element, std::initializer_list<const char *> keys)
{
    for (const char *key : keys) {
        if (element.hasAttribute(key))
            members.push_back({key, element.attribute(key)});
    }
}

Json typedValueToJson(XmlElement property)
{
    Json::Object members{
        {"type", property.hasAttribute("type") ? property.attribute("type") : QStringLiteral("string")},
        {"value", propertyValueToJson(property)}};
    copyTexts(members, property, {"name", "propertytype"});
    return sortedObject(members);
}

/// Adds an array with the converted elements, unless there are none.
void addList(Json::Object &members, const char *key, const std::vector<XmlElement> &elements,
             Json (*toJson)(XmlElement))
{
    Json::Array items;
    std::ranges::transform(elements, std::back_inserter(items), toJson);
    if (!items.empty())
        members.push_back({key, std::move(items)});
}

void addProperties(Json::Object &members, XmlElement owner)
{
    addList(members, "properties", owner.child("properties").children("property"), typedValueToJson);
}

Json objectToJson(XmlElement object)
{
    Json::Object members{{"name", object.attribute("name")},
                         {"visible", object.attribute("visible") != u"0"}};
    copyTexts(members, object, {"type", "class", "template"});
    for (const char *key : {"id", "x", "y", "width", "height", "rotation"})
        members.push_back({key, object.attribute(key).toDouble()});
    if (object.hasAttribute("opacity"))
        members.push_back({"opacity", object.attribute("opacity").toDouble()});
    for (const char *key : {"ellipse", "capsule", "point"}) {
        if (object.child(key))
            members.push_back({key, true});
    }
    for (const char *key : {"polygon", "polyline"}) {
        Json::Array points;
        for (const QString &pair : object.child(key).attribute("points").split(u' ', Qt::SkipEmptyParts))
            points.emplace_back(Json::Object{{"x", pair.section(u',', 0, 0).toDouble()},
                                             {"y", pair.section(u',', 1).toDouble()}});
        if (object.child(key))
            members.push_back({key, std::move(points)});
    }
    addProperties(members, object);
    return sortedObject(members);
}

Json tileToJson(XmlElement tile)
{
    Json::Object members{{"id", tile.attribute("id").toInt()}};
    if (const XmlElement group = tile.child("objectgroup")) {
        Json::Array objects;
        std::ranges::transform(group.children("object"), std::back_inserter(objects), objectToJson);
        members.push_back({"objectgroup", Json::Object{{"draworder", group.attribute("draworder")},
                                                       {"name", group.attribute("name")},
                                                       {"objects", std::move(objects)},
                                                       {"opacity", 1},
                                                       {"type", QStringLiteral("objectgroup")},
                                                       {"visible", true},
                                                       {"x", 0},
                                                       {"y", 0}}});
    }
    addProperties(members, tile);
    return members;
}

/// The part of the file that holds this tileset's tiles, as withJsonChanges() takes it.
Json fileWith(XmlElement tileset, const Json &file, qint64 firstId)
{
    // These two are listed only so that a new "tiles" member is inserted after them, where Tiled puts it.
    Json::Object members{{"tileheight", {}}, {"tileoffset", {}}};
    addList(members, "tiles", tileset.children("tile"), tileToJson);
    Json::Array tilesets;
    for (const Json &listed : file["tilesets"].items())
        tilesets.push_back(tiledText(listed["firstgid"]).toLongLong() == firstId ? Json(members) : Json());
    return tilesets.empty() ? members : Json::Object{{"tilesets", std::move(tilesets)}};
}

/// True if the tileset keys its tiles by id, as Tiled did before version 1.2.
bool hasKeyedTiles(const Json &tileset)
{
    return tileset["tiles"].isObject() || tileset["tileproperties"].isObject();
}

} // namespace

Result<QByteArray> withChangedTiles(const QByteArray &text, qint64 firstId, XmlElement before,
                                    XmlElement after)
{
    const Result<Json> file = Json::parse(text);
    if (!file)
        return file.error();
    const QVersionNumber version = QVersionNumber::fromString(before.attribute("version"));
    if (hasKeyedTiles(*file) || std::ranges::any_of((*file)["tilesets"].items(), hasKeyedTiles)
        || (!version.isNull() && version < QVersionNumber(1, 2)))
        return Error{Tr::tr("it is in the JSON format of Tiled 1.1 or earlier, which Hitlab cannot write; "
                            "save it with a newer Tiled first")};
    return withJsonChanges(text, fileWith(before, *file, firstId), fileWith(after, *file, firstId));
}

} // namespace hitlab
