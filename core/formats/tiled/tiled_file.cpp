#include "core/formats/tiled/tiled_file.h"

#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/formats/tiled/json_tileset.h"

#include <QRegularExpression>

namespace hitlab {

namespace {

Status checkTilesetCount(size_t count)
{
    constexpr size_t most = 4096;
    if (count > most)
        return Error{Tr::tr("the map's tilesets are past the limit of %1").arg(countText(most))};
    return Success{};
}

Result<TiledFile> parseXmlMap(const QByteArray &utf8)
{
    const Result<XmlDocument> map = XmlDocument::parse(utf8);
    if (!map)
        return map.error();
    const std::vector<XmlElement> elements = map->root().children("tileset");
    if (const Status count = checkTilesetCount(elements.size()); !count)
        return count.error();
    TiledFile file{.isMap = true};
    for (const XmlElement element : elements) {
        const XmlDocument own(element);
        own.root().removeAttribute("firstgid");
        if (map->root().hasAttribute("version"))
            own.root().setAttribute("version", map->root().attribute("version").left(16));
        file.tilesets.append({element.attribute("name"), element.attribute("source"), own.toText(),
                              element.attribute("firstgid").toUInt()});
    }
    return file;
}

Result<TiledFile> parseJsonMap(const Json &map)
{
    if (const Status count = checkTilesetCount(map["tilesets"].items().size()); !count)
        return count.error();
    TiledFile file{.isMap = true};
    const QString version = tiledText(map["version"]).left(16);
    for (const Json &tileset : map["tilesets"].items()) {
        const Result<QByteArray> xml = tsxFromJson(tileset, version);
        if (!xml)
            return xml.error();
        file.tilesets.append({tiledText(tileset["name"]), tiledText(tileset["source"]), *xml,
                              tiledText(tileset["firstgid"]).toUInt()});
    }
    return file;
}

/// True if the text is a JSON object, other than an atlas, whose start matches one of `keys`. Looking only
/// for Tiled's "type" key would not be enough: Tiled sorts keys alphabetically, so in a large file that key
/// lies beyond the part that is examined.
bool isJsonWith(const QByteArray &utf8, const QRegularExpression &keys)
{
    static const QRegularExpression object(R"(^\s*(\{|//|/\*))");
    static const QRegularExpression atlas(R"("frames"\s*:\s*[[{])");
    const QString start = QString::fromLatin1(utf8.left(65'536));
    return start.contains(object) && start.contains(keys) && !start.contains(atlas);
}

} // namespace

Result<TiledFile> parseTiledFile(const QByteArray &utf8)
{
    const QString root = XmlDocument::rootNameOf(utf8);
    if (root == u"tileset")
        return TiledFile{.tilesets = {{.xml = utf8}}};
    if (root == u"map")
        return parseXmlMap(utf8);

    const Result<Json> json = root.isEmpty() ? Json::parse(utf8) : Json();
    if (!json)
        return json.error();
    if ((*json)["tilesets"].isArray() || (*json)["type"].text() == u"map")
        return parseJsonMap(*json);
    if ((*json)["tilewidth"].isNull() && (*json)["tiles"].isNull() && (*json)["image"].isNull())
        return Error{Tr::tr("it is neither a Tiled tileset nor a Tiled map")};
    const Result<QByteArray> xml = tsxFromJson(*json, tiledText((*json)["version"]));
    if (!xml)
        return xml.error();
    return TiledFile{.tilesets = {{.xml = *xml}}};
}

bool startsLikeTiledMap(const QByteArray &utf8)
{
    static const QRegularExpression keys(
        R"re("(compressionlevel|infinite|nextobjectid)"\s*:\s*[-\dtf])re"
        R"re(|"height"\s*:\s*\d+\s*,\s*"layers"\s*:\s*\[)re"
        R"re(|"tilesets"\s*:\s*\[[\s\S]{0,2000}?"firstgid"|"type"\s*:\s*"map"\s*,\s*"version")re");
    return XmlDocument::rootNameOf(utf8) == u"map" || isJsonWith(utf8, keys);
}

bool startsLikeTileset(const QByteArray &utf8)
{
    static const QRegularExpression keys(
        R"re("(tilewidth|tileheight|tilecount|imagewidth|tiledversion)"\s*:\s*["\d]|"type"\s*:\s*"tileset")re");
    return XmlDocument::rootNameOf(utf8) == u"tileset" || isJsonWith(utf8, keys);
}

} // namespace hitlab
