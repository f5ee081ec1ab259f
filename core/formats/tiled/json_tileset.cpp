#include "core/formats/tiled/json_tileset.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/xml.h"

#include <QColor>
#include <QLocale>

#include <map>

namespace hitlab {

namespace {

using JsonKeys = std::initializer_list<const char *>;

qint64 valueCountOf(const Json &value)
{
    qint64 count = 1;
    for (const Json &item : value.items())
        count += valueCountOf(item);
    for (const Json::Member &member : value.members())
        count += valueCountOf(member.value);
    return count;
}

bool isSetInTiled(const Json &flag)
{
    return !QStringList{"", "0", "false"}.contains(tiledText(flag), Qt::CaseInsensitive);
}

/// Copies these JSON members to XML attributes, unless they are missing, empty or equal to `usual`.
void copyMembers(XmlElement element, const Json &object, JsonKeys keys, const char *usual = "")
{
    for (const char *key : keys) {
        const std::optional<bool> flag = object[key].boolean();
        const QString text = flag ? QString::number(*flag) : tiledText(object[key]);
        if (!text.isEmpty() && text != QLatin1String(usual))
            element.setAttribute(key, text);
    }
}

/// Adds a child element with these members of `object` as its attributes. If `object` is not a JSON object,
/// it adds nothing and returns a null handle.
XmlElement addWithMembers(XmlElement parent, const char *name, const Json &object, JsonKeys keys)
{
    if (!object.isObject())
        return {};
    const XmlElement element = parent.add(name);
    copyMembers(element, object, keys);
    return element;
}

/// Guesses a class member's type from its value. Tiled's JSON omits that type, and takes it from the class on
/// loading.
QString memberTypeOf(const Json &value)
{
    if (const std::optional<double> number = value.number())
        return *number == std::trunc(*number) && std::abs(*number) <= INT_MAX ? "int" : "float";
    if (value.boolean())
        return "bool";
    if (value.isArray())
        return "list";
    return value.isObject() ? "class" : "string";
}

void setTypedValue(XmlElement property, const Json &typed);

void setPropertyValue(XmlElement property, const QString &type, const Json &value)
{
    if (!type.isEmpty() && type != u"string")
        property.setAttribute("type", type);
    if (!value.isArray() && !value.isObject())
        property.setAttribute("value", tiledText(value));
    for (const Json &item : value.items())
        setTypedValue(property.add("item"), item);
    const XmlElement members = value.members().empty() ? XmlElement() : property.add("properties");
    for (const auto &[name, member] : value.members())
        setPropertyValue(members.add("property", {{"name", name}}), memberTypeOf(member), member);
}

/// Sets the property's type and value from a JSON object {type, propertytype, value}.
void setTypedValue(XmlElement property, const Json &typed)
{
    setPropertyValue(property, tiledText(typed["type"]), typed["value"]);
    copyMembers(property, typed, {"propertytype"});
}

/// Converts JSON properties to XML. Since Tiled 1.2 they are one list. Older files have one object for the
/// values and another for the types.
void addJsonProperties(XmlElement owner, const Json &values, const Json &types)
{
    if (values.items().empty() && values.members().empty())
        return;
    const XmlElement properties = owner.add("properties");
    for (const Json &property : values.items())
        setTypedValue(properties.add("property", {{"name", tiledText(property["name"])}}), property);
    QHash<QString, QString> typeOf;
    for (const auto &[name, type] : types.members())
        typeOf.insert(name, tiledText(type));
    for (const auto &[name, value] : values.members())
        setPropertyValue(properties.add("property", {{"name", name}}), typeOf.value(name), value);
}

void addJsonProperties(XmlElement owner, const Json &object)
{
    addJsonProperties(owner, object["properties"], object["propertytypes"]);
}

void addJsonImage(XmlElement owner, const Json &object)
{
    if (object["image"].isNull())
        return;
    const XmlElement image = owner.add("image", {{"source", tiledText(object["image"])}});
    if (const QString text = tiledText(object["transparentcolor"]); !text.isEmpty())
        image.setAttribute("trans", QColor(text).isValid() ? QColor(text).name().mid(1) : text);
    for (const auto &[from, to] : {std::pair{"imagewidth", "width"}, std::pair{"imageheight", "height"}}) {
        if (!object[from].isNull())
            image.setAttribute(to, tiledText(object[from]));
    }
}

QString jsonPointsText(const Json &points)
{
    const auto coordinate = [](const Json &value) { return value.isNull() ? "0" : tiledText(value); };
    QStringList pairs;
    for (const Json &point : points.items())
        pairs.append(coordinate(point["x"]) + u',' + coordinate(point["y"]));
    return pairs.join(u' ');
}

void addJsonObject(XmlElement group, const Json &object)
{
    const XmlElement element = group.add("object");
    copyMembers(element, object, {"id", "template", "name", "type", "class"});
    copyMembers(element, object, {"gid"}, "0");
    copyMembers(element, object, {"x", "y"});
    // A template instance lists only the members in which it differs from its template. Copy those members
    // even when they have Tiled's default value, or the template's value would apply instead.
    const bool isInstance = !object["template"].isNull();
    copyMembers(element, object, {"width", "height", "rotation"}, isInstance ? "" : "0");
    copyMembers(element, object, {"opacity", "visible"}, isInstance ? "" : "1");
    addJsonProperties(element, object);
    for (const char *name : {"polygon", "polyline"}) {
        if (object[name].isArray())
            element.add(name, {{"points", jsonPointsText(object[name])}});
    }
    for (const char *name : {"ellipse", "capsule", "point"}) {
        if (isSetInTiled(object[name]))
            element.add(name);
    }
    if (const XmlElement text = addWithMembers(element, "text", object["text"],
                                               {"fontfamily", "pixelsize", "wrap", "color", "bold", "italic",
                                                "underline", "strikeout", "kerning", "halign", "valign"}))
        text.setText(tiledText(object["text"]["text"]));
}

void addJsonObjectGroup(XmlElement tile, const Json &group)
{
    const XmlElement element = addWithMembers(tile, "objectgroup", group,
                                              {"color", "draworder", "id", "name", "class", "tintcolor"});
    if (!element)
        return;
    copyMembers(element, group, {"x", "y", "offsetx", "offsety", "locked"}, "0");
    copyMembers(element, group, {"visible", "opacity", "parallaxx", "parallaxy"}, "1");
    addJsonProperties(element, group);
    for (const Json &object : group["objects"].items())
        addJsonObject(element, object);
}

/// The indices joined by commas. A terrain of -1, which means none, is left blank.
QString jsonIndicesText(const Json &indices)
{
    QStringList texts;
    for (const Json &index : indices.items())
        texts.append(index.number() == -1 ? QString() : tiledText(index));
    return texts.join(u',');
}

/// The data of one tile. Before Tiled 1.2 it was spread over three objects, each keyed by tile id.
struct JsonTile {
    const Json *tile;
    const Json *properties;
    const Json *propertyTypes;
};

void addJsonTile(XmlElement root, const QString &id, JsonTile parts)
{
    const Json &tile = *parts.tile;
    const XmlElement element = root.add("tile", {{"id", id}});
    copyMembers(element, tile, {"x", "y", "width", "height", "type", "class"});
    if (tile["terrain"].isArray())
        element.setAttribute("terrain", jsonIndicesText(tile["terrain"]));
    copyMembers(element, tile, {"probability"});
    addJsonProperties(element, *parts.properties, *parts.propertyTypes);
    addJsonImage(element, tile);
    addJsonObjectGroup(element, tile["objectgroup"]);
    const XmlElement steps = tile["animation"].items().empty() ? XmlElement() : element.add("animation");
    for (const Json &step : tile["animation"].items())
        addWithMembers(steps, "frame", step, {"tileid", "duration"});
}

void addJsonTiles(XmlElement root, const Json &tileset)
{
    static const Json none;
    // The tiles, sorted by numeric id and then by the id's text.
    std::map<std::pair<int, QString>, JsonTile> keyed;
    const auto gather = [&](const char *key, const Json *JsonTile::*part) {
        for (const auto &[id, value] : tileset[key].members())
            keyed.try_emplace({id.toInt(), id}, JsonTile{&none, &none, &none}).first->second.*part = &value;
    };
    gather("tiles", &JsonTile::tile);
    gather("tileproperties", &JsonTile::properties);
    gather("tilepropertytypes", &JsonTile::propertyTypes);
    for (const auto &[id, parts] : keyed)
        addJsonTile(root, id.second, parts);
    for (const Json &tile : tileset["tiles"].items())
        addJsonTile(root, tiledText(tile["id"]), {&tile, &tile["properties"], &tile["propertytypes"]});
}

/// Adds a child element, with its properties, for each item of the list.
void addJsonList(XmlElement parent, const char *name, const Json &list, JsonKeys keys)
{
    for (const Json &item : list.items())
        addJsonProperties(addWithMembers(parent, name, item, keys), item);
}

void addJsonWangSet(XmlElement sets, const Json &set)
{
    const XmlElement element = addWithMembers(sets, "wangset", set, {"name", "class", "type", "tile"});
    const JsonKeys colorKeys{"name", "class", "color", "tile", "probability"};
    addJsonList(element, "wangcolor", set["colors"], colorKeys);
    // Before Tiled 1.5, edges and corners had colours of their own.
    addJsonList(element, "wangedgecolor", set["edgecolors"], colorKeys);
    addJsonList(element, "wangcornercolor", set["cornercolors"], colorKeys);
    for (const Json &tile : set["wangtiles"].items()) {
        const XmlElement wangTile = element.add(
            "wangtile", {{"tileid", tiledText(tile["tileid"])}, {"wangid", jsonIndicesText(tile["wangid"])}});
        copyMembers(wangTile, tile, {"hflip", "vflip", "dflip"}, "0");
    }
    addJsonProperties(element, set);
}

} // namespace

QString tiledText(const Json &value)
{
    if (const std::optional<double> number = value.number())
        return QString::number(*number, std::abs(*number) < 1e15 ? 'f' : 'g', QLocale::FloatingPointShortest);
    if (const std::optional<bool> flag = value.boolean())
        return *flag ? "true" : "false";
    // A list or an object is invalid here. Return a placeholder, which the attribute's reader will report.
    if (value.isArray() || value.isObject())
        return value.isArray() ? "[...]" : "{...}";
    return value.text().value_or(QString());
}

XmlDocument tileFromJsonLayer(const Json &layer)
{
    const XmlDocument document("tile");
    addJsonObjectGroup(document.root(), layer);
    return document;
}

Result<QByteArray> tsxFromJson(const Json &tileset, const QString &version)
{
    if (constexpr qint64 most = limits::metadataValues / 4; valueCountOf(tileset) > most)
        return Error{Tr::tr("the tileset is past the limit of %1 values").arg(countText(most))};

    const XmlDocument document("tileset");
    const XmlElement root = document.root();
    if (!version.isEmpty())
        root.setAttribute("version", version);
    copyMembers(root, tileset, {"tiledversion", "name", "class", "tilewidth", "tileheight"});
    copyMembers(root, tileset, {"spacing", "margin"}, "0");
    copyMembers(root, tileset,
                {"tilecount", "columns", "backgroundcolor", "objectalignment", "tilerendersize", "fillmode"});
    if (const Json &target = tileset["editorsettings"]["export"]; target.isObject())
        addWithMembers(root.add("editorsettings"), "export", target, {"target", "format"});
    addWithMembers(root, "tileoffset", tileset["tileoffset"], {"x", "y"});
    addWithMembers(root, "grid", tileset["grid"], {"orientation", "width", "height"});
    addWithMembers(root, "transformations", tileset["transformations"],
                   {"hflip", "vflip", "rotate", "preferuntransformed"});
    addJsonProperties(root, tileset);
    addJsonImage(root, tileset);
    if (!tileset["terrains"].items().empty())
        addJsonList(root.add("terraintypes"), "terrain", tileset["terrains"], {"name", "tile"});
    addJsonTiles(root, tileset);
    const XmlElement sets = tileset["wangsets"].items().empty() ? XmlElement() : root.add("wangsets");
    for (const Json &set : tileset["wangsets"].items()) {
        if (set.isObject())
            addJsonWangSet(sets, set);
    }
    return document.toText();
}

} // namespace hitlab
