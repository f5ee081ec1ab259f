#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/godot/game_files.h"
#include "core/formats/godot/scene_io.h"
#include <QDir>
#include <QRegularExpression>
#include <QTransform>

namespace hitlab::godot {

namespace {

/// A tile, or one of its alternatives, in an atlas source.
struct AtlasTile {
    /// The tile's name, such as "0/3:1", or "0/3:1/2" for an alternative tile.
    QString name;
    const Section *source = nullptr;
    QPoint cell;
    /// The prefix of the tile's property names, such as "3:1/0".
    QString key;
    /// The tile's collision polygons, by physics layer and polygon number.
    std::map<std::pair<int, int>, const Property *> polygons;
    /// The tile's last property in the file's text.
    const Property *last = nullptr;

    const Value &operator[](const QString &property) const { return (*source)[key + u'/' + property]; }
};

void addTilesOf(const Section &source, const QString &id, std::vector<AtlasTile> &tiles)
{
    static const QRegularExpression pattern(
        R"(^((\d{1,5}):(\d{1,5})/(\d+))(?:/physics_layer_(\d{1,3})/polygon_(\d{1,4})/points$|/|$))");
    QHash<QString, size_t> indices;
    for (const Property &property : source.properties) {
        const QRegularExpressionMatch match = pattern.match(property.name);
        if (!match.hasMatch())
            continue;
        const QString key = match.captured(1);
        if (!indices.contains(key)) {
            indices[key] = tiles.size();
            tiles.push_back({id + u'/' + (match.captured(4) == u"0" ? key.chopped(2) : key),
                             &source,
                             {match.captured(2).toInt(), match.captured(3).toInt()},
                             key});
        }
        AtlasTile &tile = tiles[indices[key]];
        tile.last = &property;
        if (match.hasCaptured(5))
            tile.polygons[{match.captured(5).toInt(), match.captured(6).toInt()}] = &property;
    }
}

Result<std::vector<AtlasTile>> tilesOf(const Document &document, GameFiles &files)
{
    if (!document.isFour || !document.mainResource())
        return Error{Tr::tr("this is a TileSet of Godot 3; Hitlab reads those of Godot 4"), true};
    std::vector<AtlasTile> tiles;
    for (const Property &property : document.mainResource()->properties) {
        const Section *source =
            property.name.startsWith(u"sources/") ? files.resource(property.value) : nullptr;
        if (source && source->type() == u"TileSetAtlasSource")
            addTilesOf(*source, property.name.mid(8), tiles);
        else if (source)
            files.warn(
                Tr::tr("the tiles of %1 are scenes, and are left out; open those scenes").arg(property.name));
        if (const Status fits = limits::checkFrameTotals(std::ssize(tiles), 0); !fits)
            return fits.error();
    }
    return tiles;
}

IntRect areaOf(const AtlasTile &tile)
{
    const auto read = [&](const QString &name, Vec2 fallback, double least, double most) {
        const Vec2 vector = (*tile.source)[name].toVector(fallback);
        return Vec2{std::clamp(vector.x, least, most), std::clamp(vector.y, least, most)}.pixel();
    };
    const QPoint size = read("texture_region_size", {16, 16}, 1, 8192);
    const QPoint gap = read("separation", {}, 0, 8192);
    const QPoint margin = read("margins", {}, 0, 8192);
    const QPoint cells = read(tile.key.section(u'/', 0, 0) + "/size_in_atlas", {1, 1}, 1, 8192);
    return {margin.x() + tile.cell.x() * (size.x() + gap.x()),
            margin.y() + tile.cell.y() * (size.y() + gap.y()), cells.x() * (size.x() + gap.x()) - gap.x(),
            cells.y() * (size.y() + gap.y()) - gap.y()};
}

QString polygonKey(int layer, qsizetype number)
{
    return QStringLiteral("physics_layer_%1/polygon_%2/").arg(layer).arg(number);
}

Frame frameOf(const AtlasTile &tile, const Texture &texture)
{
    const IntRect area = areaOf(tile);
    QImage image = texture.image.isNull() ? QImage(area.size(), QImage::Format_ARGB32) : texture.cut(area);
    if (texture.image.isNull())
        image.fill(0);
    if (tile["transpose"].toBool(false))
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    image.mirror(tile["flip_h"].toBool(false), tile["flip_v"].toBool(false));
    const Vec2 origin = tile["texture_origin"].toVector({});
    Frame frame{tile.name, Art(image),
                Vec2{image.width() / 2.0, image.height() / 2.0}
                    + (origin.length() < limits::hitboxReach ? origin : Vec2{})};
    UniqueNames names;
    for (const auto &[place, property] : tile.polygons) {
        Hitbox hitbox{{}, "body", movedBy(Polygon{property->value.toPoints()}, frame.pivot())};
        if (property->value.numbers.size() < 6 || !checkShape(hitbox.shape))
            continue;
        hitbox.name = names.claim(hitbox.kind);
        if (place.first > 0)
            hitbox.properties["physics_layer"] = 1.0 * place.first;
        if (tile[polygonKey(place.first, place.second) + "one_way"].toBool(false))
            hitbox.properties["one_way"] = true;
        frame.hitboxes += hitbox;
    }
    return frame;
}

/// Returns the Godot properties that describe the tile's collision polygons. The property names are returned
/// without the tile's prefix (AtlasTile::key), which the caller must add.
Result<QMap<QString, QByteArray>> polygonLines(const Frame &frame, Vec2 pivot, const Section &tileSet)
{
    QMap<QString, QByteArray> lines;
    std::map<int, qsizetype> counts;
    for (const Hitbox &hitbox : frame.hitboxes) {
        const Polygon polygon = asPolygon(movedBy(hitbox.shape, -pivot), 24);
        const PropertyValue given = hitbox.properties.value("physics_layer", 0.0);
        const int layer =
            std::holds_alternative<double>(given) ? Value::ofNumber(std::get<double>(given)).toInt(0) : -1;
        if (hitbox.kind != u"body" || !polygon.holes.empty())
            return Error{
                Tr::tr(
                    "a Godot tile holds only polygons of the type 'body', without holes, and '%1' is not one")
                    .arg(hitbox.name)};
        if (layer != 0 && !tileSet.find(QStringLiteral("physics_layer_%1/collision_layer").arg(layer)))
            return Error{Tr::tr("the TileSet has no physics layer %1").arg(propertyText(given))};
        const QString key = polygonKey(layer, counts[layer]++);
        lines[key + "points"] = valueText(Value::ofPoints(polygon.outline), true);
        if (hitbox.properties.value("one_way") == PropertyValue(true))
            lines[key + "one_way"] = "true";
    }
    return lines;
}

void patchTile(const AtlasTile &tile, QMap<QString, QByteArray> lines, QList<TextPatch> &patches)
{
    for (const auto &[place, points] : tile.polygons) {
        const QString key = polygonKey(place.first, place.second);
        const bool stays = lines.contains(key + "points");
        for (const QString name : {"points", "one_way", "one_way_margin"}) {
            const Property *old = tile.source->find(tile.key + u'/' + key + name);
            if (!old || (stays && name == u"one_way_margin"))
                continue;
            if (const QByteArray text = lines.take(key + name); text.isEmpty())
                patches.append({old->lines.begin, old->lines.end, {}});
            else if (name != u"points" || text != valueText(Value::ofPoints(old->value.toPoints()), true))
                patches.append({old->value.span.begin, old->value.span.end, text});
        }
    }
    // A polygon's points come before its other properties.
    for (const QString ending : {"points", "one_way"}) {
        for (const auto &[name, text] : lines.asKeyValueRange()) {
            if (name.endsWith(ending))
                patches.append({tile.last->lines.end, tile.last->lines.end,
                                QString(tile.key + u'/' + name).toUtf8() + " = " + text + '\n'});
        }
    }
}

} // namespace

Result<Decoded> readTileSet(const Source &source)
{
    GameFiles files(source.path);
    const Result<const Document *> document =
        files.setText(QFileInfo(source.path).absoluteFilePath(), source.bytes);
    const Result<std::vector<AtlasTile>> tiles = document ? tilesOf(**document, files) : document.error();
    if (!tiles)
        return tiles.error();
    Decoded art{{.content = Tileset{}}};
    qint64 pixels = 0;
    for (const AtlasTile &tile : *tiles) {
        const IntRect area = areaOf(tile);
        const Status fits = limits::checkImageSize(area.width, area.height);
        if (const Status all = fits ? limits::checkFrameTotals(1, pixels += area.area()) : fits; !all)
            return all.error();
        art.frames += frameOf(tile, files.texture((*tile.source)["texture"]));
    }
    art.warnings = files.warnings();
    art.pages = files.paths();
    return art;
}

Result<FileEdits> writeTileSet(const Asset &asset, const KindTable &kinds)
{
    const QString path = asset.recipe.sources.first();
    GameFiles files(path);
    const Result<const Document *> document = files.document(path);
    const Result<std::vector<AtlasTile>> tiles = document ? tilesOf(**document, files) : document.error();
    if (!tiles)
        return tiles.error();
    const Section &tileSet = *(*document)->mainResource();
    QMap<QString, QList<TextPatch>> patches;
    for (int index = 0; index < std::min<qsizetype>(asset.frameCount(), std::ssize(*tiles)); ++index) {
        const Frame frame = asset.frame(index, kinds);
        if (std::ranges::equal(frame.hitboxes, frame.fileHitboxes, isIdentical))
            continue;
        const Result<QMap<QString, QByteArray>> lines =
            polygonLines(frame, asset.art->frames[index].pivot(), tileSet);
        if (!lines)
            return lines.error().about(Tr::tr("tile %1").arg(frame.name));
        patchTile((*tiles)[index], *lines, patches[(*tiles)[index].source->document->path]);
    }
    if (!patches.isEmpty() && !tileSet.find("physics_layer_0/collision_layer")) {
        const auto firstSource = std::ranges::find_if(
            tileSet.properties, [](const Property &one) { return one.name.startsWith(u"sources/"); });
        patches[path].append(
            {firstSource->lines.begin, firstSource->lines.begin, "physics_layer_0/collision_layer = 1\n"});
    }
    FileEdits edits;
    for (const auto &[file, own] : patches.asKeyValueRange()) {
        const Result<QByteArray> before = readForEditing(file);
        if (!before)
            return before.error();
        edits.files.append({file, *before, patched(*before, own)});
    }
    return edits;
}

} // namespace hitlab::godot
