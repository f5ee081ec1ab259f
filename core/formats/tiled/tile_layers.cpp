#include "core/formats/tiled/tile_layers.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/formats/tiled/json_tileset.h"
#include "core/formats/tiled/tile_objects.h"

#include <QtEndian>

#include "core/formats/tiled/tiled_properties.h"
#include "core/model/solid_marks.h"
#include <zlib.h>
#include <zstd.h>

namespace hitlab {

namespace {

/// Wraps an XML element of a .tmx file or a JSON object of a .tmj file. The two formats use mostly the same
/// names.
struct MapNode {
    XmlElement element;
    const Json *object = nullptr;

    QString text(const char *key) const
    {
        return object ? tiledText((*object)[key]) : element.attribute(key);
    }
    double number(const char *key, double usual = 0) const
    {
        bool isNumber = false;
        const double value = text(key).toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? std::clamp(value, -limits::position, limits::position)
                                                : usual;
    }
    int whole(const char *key) const { return qRound(number(key)); }
    bool flag(const char *key, bool usual) const
    {
        return text(key).isEmpty() ? usual : text(key) != u"0" && text(key) != u"false";
    }
    /// Returns the layer's type: "layer", "group", "objectgroup" or "imagelayer".
    QString type() const { return object ? text("type").remove("tile") : element.name(); }
    /// Returns the node that holds a layer's cells. A .tmx file stores them in a separate <data> element.
    MapNode data() const { return object ? *this : MapNode{element.child("data")}; }

    std::vector<MapNode> children(const char *jsonKey, const char *xmlName) const
    {
        std::vector<MapNode> nodes;
        for (const XmlElement child : element.children(xmlName))
            nodes.push_back({child});
        if (object) {
            for (const Json &item : (*object)[jsonKey].items())
                nodes.push_back({{}, &item});
        }
        return nodes;
    }
};

/// Decompresses a layer's cells. Empty unless the result has exactly `size` bytes.
QByteArray unpackedCells(const QByteArray &packed, const QString &compression, qsizetype size)
{
    if (compression.isEmpty())
        return packed.size() == size ? packed : QByteArray();
    QByteArray bytes(size, Qt::Uninitialized);
    if (compression == u"zstd")
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == static_cast<size_t>(size)
                   ? bytes
                   : QByteArray();
    // Adding 32 to the window bits makes zlib accept a gzip header too.
    z_stream stream{};
    QByteArray input = packed;
    stream.next_in = reinterpret_cast<Bytef *>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + 32) == Z_OK
                         && inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? bytes : QByteArray();
}

/// Decodes a layer's cells from `content`. The attributes of `format` give the encoding.
Result<std::vector<quint32>> decodeCells(const MapNode &format, const MapNode &content, qint64 count)
{
    const QString encoding = format.text("encoding");
    const QString compression = format.text("compression");
    const QString text =
        content.object ? (*content.object)["data"].text().value_or(QString()) : content.element.text();
    std::vector<quint32> cells;
    if (!QStringList{"", "csv", "base64"}.contains(encoding)
        || !QStringList{"", "zlib", "gzip", "zstd"}.contains(compression))
        return Error{Tr::tr("its encoding '%1' is not one that Tiled writes")
                         .arg(QStringList{encoding, compression}.join(u' ').trimmed())};
    if (encoding == u"base64") {
        const QByteArray bytes =
            unpackedCells(QByteArray::fromBase64(text.toLatin1()), compression, 4 * count);
        cells.resize(bytes.size() / 4);
        if (!cells.empty())
            qFromLittleEndian<quint32>(bytes.data(), std::ssize(cells), cells.data());
    } else if (content.object) {
        for (const Json &cell : (*content.object)["data"].items())
            cells.push_back(
                static_cast<quint32>(std::clamp(cell.number().value_or(0), 0.0, double{UINT32_MAX})));
    } else if (encoding == u"csv") {
        for (const QStringView cell : QStringView(text).trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            cells.push_back(cell.trimmed().toUInt(&isNumber));
            if (!isNumber)
                return Error{Tr::tr("its cell '%1' is not a tile's number").arg(cell.trimmed().left(20))};
        }
    } else {
        for (const XmlElement tile : content.element.children("tile"))
            cells.push_back(tile.attribute("gid").toUInt());
    }
    if (std::ssize(cells) != count)
        return Error{Tr::tr("its data is damaged: it does not hold %1 cells").arg(countText(count))};
    return cells;
}

class MapLayersParser
{
public:
    MapLayersParser(TiledProject &project, const QDir &folder) : m_project(project), m_folder(folder) {}

    Result<MapLayers> parse(const MapNode &map)
    {
        if (const QString orientation = map.text("orientation");
            !orientation.isEmpty() && orientation != u"orthogonal")
            return Error{
                Tr::tr("the map is %1, and only an orthogonal one opens as a level").arg(orientation)};
        m_map.cell = {map.whole("tilewidth"), map.whole("tileheight")};
        if (!map.flag("infinite", false))
            m_map.size = QSize(map.whole("width"), map.whole("height"));
        if (m_map.cell.isEmpty() || m_map.size.value_or(m_map.cell).isEmpty())
            return Error{Tr::tr("its width, height, tilewidth and tileheight must be whole numbers above 0")};
        if (const Status read = readGroup(map, {}); !read)
            return read.error();
        return std::move(m_map);
    }

private:
    Status readGroup(const MapNode &group, const TileLayer &outer)
    {
        for (const MapNode &node : group.children("layers", nullptr)) {
            TileLayer layer{outer.path + QStringList{node.text("name")},
                            outer.isVisible && node.flag("visible", true),
                            outer.opacity * std::clamp(node.number("opacity", 1), 0.0, 1.0),
                            outer.offset + Vec2{node.number("offsetx"), node.number("offsety")}};
            const QString type = node.type();
            const std::optional<XmlDocument> converted =
                node.object ? std::optional(tileFromJsonLayer(*node.object)) : std::nullopt;
            const XmlElement element = converted ? objectGroupOf(converted->root()) : node.element;

            layer.properties = overlaid(outer.properties, classedProperties(element, m_project));
            if (const Status few = limits::checkPropertyCount(layer.properties.size()); !few)
                return few.error().about(Tr::tr("layer '%1'").arg(node.text("name")));
            layer.parallax = {outer.parallax.x * node.number("parallaxx", 1),
                              outer.parallax.y * node.number("parallaxy", 1)};
            if (type == u"objectgroup")
                readObjects(element, layer);
            if (const Status read = type == u"group"   ? readGroup(node, layer)
                                    : type == u"layer" ? readLayer(node, layer)
                                                       : Success{};
                !read)
                return read.error().about(Tr::tr("layer '%1'").arg(node.text("name")));
        }
        return Success{};
    }

    void readObjects(XmlElement group, TileLayer &layer)
    {
        const Result<ObjectGroup> objects =
            readObjectGroup(group, Affine::translation(layer.offset), m_project, m_folder);
        // If the objects cannot be read, store the error in the layer instead of failing the import. It
        // matters only if the layer turns out to be solid.
        layer.objects = objects ? *objects : ObjectGroup{.error = objects.error().message};
        for (TileObject &object : layer.objects.shapes) {
            // Clear the handle: for a JSON map it points into a temporary XML document.
            object.element = {};
            const NameHint hint = hintOfClass(object.hitbox.name);
            if (object.hitbox.kind == KindTable().solidKind() && hint != NameHint::None
                && hint != NameHint::Trigger)
                object.hitbox.properties =
                    overlaid(propertiesOfClass(hint == NameHint::OneWay ? "one-way" : "solid"),
                             object.hitbox.properties);
        }
        layer.holdsObjects = true;
        m_map.layers.push_back(std::move(layer));
    }

    Status readLayer(const MapNode &node, TileLayer &layer)
    {
        const std::vector<MapNode> chunks = node.data().children("chunks", "chunk");
        const bool isInChunks = !m_map.size || !chunks.empty();
        for (const MapNode &content : isInChunks ? chunks : std::vector{node.data()}) {
            const MapNode &extent = isInChunks ? content : node;
            const IntRect area{extent.whole("x"), extent.whole("y"), std::max(extent.whole("width"), 0),
                               std::max(extent.whole("height"), 0)};
            m_cells += area.area();
            if (m_cells > limits::levelCells)
                return Error{Tr::tr("the map's layers are past the limit of %1 cells")
                                 .arg(countText(limits::levelCells))};
            Result<std::vector<quint32>> cells = decodeCells(node.data(), content, area.area());
            if (!cells)
                return cells.error();
            layer.blocks.push_back({area, std::move(*cells)});
        }
        m_map.layers.push_back(std::move(layer));
        return Success{};
    }

    TiledProject &m_project;
    QDir m_folder;
    MapLayers m_map;
    qint64 m_cells = 0;
};

} // namespace

Result<MapLayers> parseMapLayers(const QByteArray &utf8, TiledProject &project, const QDir &folder)
{
    if (XmlDocument::rootNameOf(utf8) == u"map") {
        const Result<XmlDocument> xml = XmlDocument::parse(utf8);
        return xml ? MapLayersParser(project, folder).parse({xml->root()}) : xml.error();
    }
    const Result<Json> json = Json::parse(utf8);
    return json ? MapLayersParser(project, folder).parse({{}, &*json}) : json.error();
}

} // namespace hitlab
