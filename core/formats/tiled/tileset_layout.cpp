#include "core/formats/tiled/tileset_layout.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/writing.h"
#include "core/formats/tiled/tile_objects.h"
#include "core/import/color_key.h"
#include "core/import/importer.h"
#include "core/import/page_finder.h"
#include "core/import/slicing.h"

#include <QDir>
#include <QImageReader>
#include <QUrl>

namespace hitlab::exporters {

namespace {

QString pathFrom(const QString &folder, const QString &file)
{
    const QFileInfo info(file);
    return QDir(realPath(folder)).relativeFilePath(QDir(realPath(info.path())).filePath(info.fileName()));
}

/// Rewrites the element's relative path, if it has one, so that it finds the same file from the folder `to`.
void movePath(XmlElement element, const QDir &from, const QString &to, PageFinder &images)
{
    const bool isFile =
        (element.name() == u"property" || element.name() == u"item") && element.attribute("type") == u"file";
    const QMap<QString, const char *> keys{{"image", "source"}, {"object", "template"}, {"export", "target"}};
    const char *key = isFile ? "value" : keys.value(element.name());
    const QString written = key ? element.attribute(key) : QString();
    if (!written.isEmpty() && QUrl(written).scheme().isEmpty() && !written.startsWith(u"//")) {
        QStringList ignored;
        const Result<QString> found = element.name() == u"image" ? images.find(written, ignored) : Error{};
        const QString path = found ? *found : from.filePath(written);
        if (path != written)
            element.setAttribute(key, pathFrom(to, QDir::cleanPath(path)));
    }
}

Result<std::vector<TilesetBase>> ownTilesets(const ExportJob &job)
{
    QHash<QString, std::map<int, int>> framesByPrefix;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const QString &name = job.asset.frames[index].name;
        const qsizetype idStart = name.lastIndexOf(u'/') + 1;
        framesByPrefix[name.left(idStart)][name.mid(idStart).toInt()] = index;
    }

    std::vector<TilesetBase> bases;
    for (const TilesetSource &tileset : job.asset.tilesets) {
        const Result<XmlDocument> document = XmlDocument::parse(tileset.xml);
        if (!document)
            return document.error();
        const XmlElement root = document->root();
        const QDir folder = QFileInfo(tileset.path).dir();
        PageFinder images(tileset.path, bool(root.child("image")));
        for (const XmlElement element : root.descendants())
            movePath(element, folder, job.folder, images);
        const QString ending = u'.' + QString(tileset.framePrefix).replace(u'/', u'.') + "tsx";
        bases.push_back({*document, job.baseName + ending, framesByPrefix.value(tileset.framePrefix),
                         tileset.xml.contains("\r\n")});
    }
    return bases;
}

XmlElement addImage(XmlElement parent, const QString &source, QSize size)
{
    // Prefix "./" if needed, because Tiled would mistake a name with a colon for a URL.
    const QString path = source.section(u'/', 0, 0).contains(u':') ? "./" + source : source;
    return parent.add(
        "image", {{"source", path}, {"width", decimal(size.width())}, {"height", decimal(size.height())}});
}

/// Makes the tileset use the original sprite sheet as its image, so that later edits to that sheet show in
/// the user's maps. Returns false if Tiled could not cut the same tiles from that sheet.
bool addOwnSheet(XmlElement root, const ExportJob &job)
{
    const FlatAsset &asset = job.asset;
    if (asset.files().size() != 1 || asset.sources.first().startsWith(u':'))
        return false;
    const QImageReader reader(asset.sources.first());
    const auto *sliced = std::get_if<GridSlicing>(&asset.settings.slicing);
    const GridSlicing grid = sliced ? *sliced : GridSlicing{reader.size()};
    if ((reader.format() != "png" && reader.format() != "bmp") || grid.cell != asset.frames.first().art.size()
        || IntRect::of(gridShape(reader.size(), grid)).area() != asset.frameCount())
        return false;
    // Tiled has one margin and one spacing for both axes, and its colour key has no tolerance.
    const std::optional<ColorKey> &key = asset.settings.colorKey;
    if (grid.margin != grid.margin.transposed() || grid.spacing != grid.spacing.transposed()
        || (key && key->tolerance > 0))
        return false;
    root.setAttribute("spacing", decimal(grid.spacing.x()));
    root.setAttribute("margin", decimal(grid.margin.x()));
    root.setAttribute("columns", decimal(gridShape(reader.size(), grid).width()));
    const XmlElement image = addImage(root, pathFrom(job.folder, asset.sources.first()), reader.size());
    if (key)
        image.setAttribute("trans", colorKeyText(key->color).mid(1));
    return true;
}

void addTileProperties(XmlElement tile, const Frame &frame, int id)
{
    const XmlElement properties = tile.add("properties");
    if (frame.name != QString::number(id))
        properties.add("property", {{"name", "name"}, {"value", frame.name}});
    if (const std::optional<Vec2> &pivot = frame.givenPivot) {
        properties.add("property", {{"name", "pivotX"}, {"type", "float"}, {"value", decimal(pivot->x)}});
        properties.add("property", {{"name", "pivotY"}, {"type", "float"}, {"value", decimal(pivot->y)}});
    }
    if (properties.isEmpty())
        properties.remove();
}

/// Stores each animation on one of the tiles that it shows. Tiled allows only one animation per tile, so the
/// first tile that has no animation yet is used. Returns warnings.
QStringList addTileAnimations(const std::vector<XmlElement> &tiles, const FlatAsset &asset)
{
    QStringList warnings;
    const bool isOneLoop =
        asset.animations.isEmpty() && asset.frameCount() > 1 && asset.frames.first().duration > 0;
    for (const Animation &animation : isOneLoop ? QList{asset.animation({})} : asset.animations) {
        const auto free = std::ranges::find_if(animation.steps, [&](const AnimationStep &step) {
            return !tiles[step.frame].child("animation");
        });
        if (free == animation.steps.end()) {
            warnings += Tr::tr("the animation '%1' is left out, as each of its tiles starts another")
                            .arg(animation.name);
            continue;
        }
        if (!animation.loops)
            warnings += Tr::tr("the animation '%1' plays once, but Tiled loops all").arg(animation.name);
        const XmlElement steps = tiles[free->frame].add("animation");
        for (const AnimationStep &step : animation.playedSteps())
            steps.add("frame", {{"tileid", decimal(step.frame)},
                                {"duration", decimal(std::round(step.shownFor(asset.frames)))}});
    }
    return warnings;
}

Result<TilesetBase> newTileset(const ExportJob &job)
{
    QSize largest;
    for (const Frame &frame : job.asset.frames)
        largest = largest.expandedTo(frame.art.size());
    TilesetBase base{XmlDocument("tileset",
                                 {{"version", "1.8"},
                                  {"name", job.asset.name},
                                  {"tilewidth", decimal(largest.width())},
                                  {"tileheight", decimal(largest.height())},
                                  {"tilecount", decimal(job.asset.frameCount())},
                                  {"columns", "0"}},
                                 ownTilesetMark),
                     job.baseName + ".tsx"};
    const XmlElement root = base.document.root();
    const bool hasSheet = addOwnSheet(root, job);
    std::vector<XmlElement> tiles;
    for (int id = 0; id < job.asset.frameCount(); ++id) {
        const Frame &frame = job.asset.frames[id];
        base.frameOfTile[id] = id;
        const XmlElement tile = tiles.emplace_back(root.add("tile", {{"id", decimal(id)}}));
        addTileProperties(tile, frame, id);
        if (hasSheet)
            continue;
        const Result<QByteArray> png = encodePng(frame.art.image());
        if (!png)
            return png.error();
        base.images.append({job.baseName + ".tiles/" + QString::number(id) + ".png", *png});
        addImage(tile, base.images.last().name, frame.art.size());
    }
    base.warnings = addTileAnimations(tiles, job.asset);
    for (const XmlElement tile : tiles) {
        if (tile.isEmpty())
            tile.remove();
    }
    return base;
}

} // namespace

Result<std::vector<TilesetBase>> tilesetsFor(const ExportJob &job)
{
    if (!job.asset.tilesets.isEmpty())
        return ownTilesets(job);
    const Result<TilesetBase> made = newTileset(job);
    if (!made)
        return made.error();
    return std::vector{*made};
}

} // namespace hitlab::exporters
