#include "core/export/formats/tileset_layout.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/writing.h"
#include "core/import/color_key.h"
#include "core/import/importer.h"
#include "core/import/page_finder.h"
#include "core/import/slicing.h"
#include "core/import/tile_objects.h"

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

/// Makes the paths in a tileset lead to the same files from another folder.
void movePaths(XmlElement &element, const ExportJob &job, PageFinder &images)
{
    const bool isFile = element.name == u"property" && element.attribute("type") == u"file";
    const QMap<QString, const char *> keys{{"image", "source"}, {"object", "template"}, {"export", "target"}};
    const char *key = isFile ? "value" : keys.value(element.name);
    const QString written = key ? element.attribute(key) : QString();
    if (!written.isEmpty() && QUrl(written).scheme().isEmpty() && !written.startsWith(u"//")) {
        QStringList ignored;
        const Result<QString> found = element.name == u"image" ? images.find(written, ignored) : Error{};
        const QString path = found ? *found : QFileInfo(job.asset.sources.first()).dir().filePath(written);
        if (path != written)
            element.setAttribute(key, pathFrom(job.folder, QDir::cleanPath(path)));
    }
    for (XmlElement &child : element.children)
        movePaths(child, job, images);
}

Result<TilesetBase> ownTileset(const ExportJob &job)
{
    Result<XmlElement> document = parseXmlDocument(job.asset.tileset);
    if (!document)
        return document.error();
    XmlElement &root = document->children.front();
    PageFinder images(job.asset.sources.first(), root.child("image") != nullptr);
    movePaths(root, job, images);
    TilesetBase base{std::move(*document)};
    for (const Frame &frame : job.asset.frames)
        base.tileIds.push_back(frame.name.toInt());
    return base;
}

XmlElement imageElement(int depth, const QString &source, QSize size)
{
    // Tiled would take a name with a colon for a URL.
    const QString path = source.section(u'/', 0, 0).contains(u':') ? "./" + source : source;
    return newElement(
        depth, "image",
        {{"source", path}, {"width", decimal(size.width())}, {"height", decimal(size.height())}});
}

/// The user's own sheet, where Tiled would cut the same tiles from it, so that changes to it reach their
/// maps.
bool addOwnSheet(XmlElement &root, const ExportJob &job)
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
    root.setAttribute("spacing", decimal(grid.spacing));
    root.setAttribute("margin", decimal(grid.margin));
    root.setAttribute("columns", decimal(gridShape(reader.size(), grid).width()));
    XmlElement &image =
        insertChild(root, imageElement(1, pathFrom(job.folder, asset.sources.first()), reader.size()));
    if (asset.settings.colorKey)
        image.setAttribute("trans", colorKeyText(*asset.settings.colorKey).mid(1));
    return true;
}

XmlElement tileProperties(const Frame &frame, int id)
{
    XmlElement properties = newElement(2, "properties");
    if (frame.name != QString::number(id))
        insertChild(properties, newElement(3, "property", {{"name", "name"}, {"value", frame.name}}));
    if (frame.givenPivot) {
        insertChild(
            properties,
            newElement(3, "property",
                       {{"name", "pivotX"}, {"type", "float"}, {"value", decimal(frame.givenPivot->x)}}));
        insertChild(
            properties,
            newElement(3, "property",
                       {{"name", "pivotY"}, {"type", "float"}, {"value", decimal(frame.givenPivot->y)}}));
    }
    return properties;
}

/// A tile has one animation at most, so each goes to the first of its tiles that is free.
void addTileAnimations(std::vector<XmlElement> &tiles, const FlatAsset &asset)
{
    const bool isOneLoop =
        asset.animations.isEmpty() && asset.frameCount() > 1 && asset.frames.first().duration > 0;
    for (const Animation &animation : isOneLoop ? QList{asset.animation({})} : asset.animations) {
        const auto free = std::ranges::find_if(animation.frames,
                                               [&](int frame) { return !tiles[frame].child("animation"); });
        if (free == animation.frames.end())
            continue;
        XmlElement &steps = insertChild(tiles[*free], newElement(2, "animation"));
        for (const int frame : animation.playOrder())
            insertChild(steps, newElement(3, "frame",
                                          {{"tileid", decimal(frame)},
                                           {"duration", decimal(asset.frames[frame].shownFor())}}));
    }
}

Result<TilesetBase> newTileset(const ExportJob &job)
{
    QSize largest;
    for (const Frame &frame : job.asset.frames)
        largest = largest.expandedTo(frame.art.size());
    XmlElement root = newElement(0, "tileset",
                                 {{"version", "1.8"},
                                  {"name", job.asset.name},
                                  {"tilewidth", decimal(largest.width())},
                                  {"tileheight", decimal(largest.height())},
                                  {"tilecount", decimal(job.asset.frameCount())},
                                  {"columns", "0"}});
    const bool hasSheet = addOwnSheet(root, job);
    TilesetBase base;
    std::vector<XmlElement> tiles;
    for (int id = 0; id < job.asset.frameCount(); ++id) {
        const Frame &frame = job.asset.frames[id];
        base.tileIds.push_back(id);
        XmlElement &tile = tiles.emplace_back(newElement(1, "tile", {{"id", decimal(id)}}));
        if (XmlElement properties = tileProperties(frame, id); !properties.children.empty())
            insertChild(tile, std::move(properties));
        if (hasSheet)
            continue;
        const Result<QByteArray> png = encodePng(frame.art.image());
        if (!png)
            return png.error();
        base.images.append({job.baseName + ".tiles/" + QString::number(id) + ".png", *png});
        insertChild(tile, imageElement(2, base.images.last().name, frame.art.size()));
    }
    addTileAnimations(tiles, job.asset);
    for (XmlElement &tile : tiles) {
        if (!tile.children.empty())
            insertChild(root, std::move(tile));
    }
    root.lead = "<!--" + QLatin1String(ownTilesetMark) + "-->\n";
    base.document.children.push_back(std::move(root));
    return base;
}

} // namespace

Result<TilesetBase> tilesetFor(const ExportJob &job)
{
    return job.asset.tileset.isEmpty() ? newTileset(job) : ownTileset(job);
}

} // namespace hitlab::exporters
