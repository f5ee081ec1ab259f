// Imports Tiled's tilesets and maps, in XML and JSON. Each tile becomes a frame that is named after the
// tile's id.

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/importers.h"
#include "core/formats/tiled/level_reader.h"
#include "core/formats/tiled/map_reader.h"
#include "core/formats/tiled/tileset_reader.h"
#include "core/formats/tiled/tileset_writer.h"

namespace hitlab::formats {

namespace {

Status checkTileClasses(const Decoded &tiles)
{
    QSet<QString> kinds;
    for (const Frame &frame : tiles.frames) {
        for (const Hitbox &hitbox : frame.hitboxes)
            kinds.insert(hitbox.kind);
    }
    if (constexpr int most = limits::hitboxKinds / 2; kinds.size() > most)
        return Error{Tr::tr("the classes of the objects are past the limit of %1").arg(most)};
    return Success{};
}

/// Recognises Tiled's JSON by the file's extension, since its identifying keys may lie beyond the start of
/// the file.
bool isJsonNamed(const Source &start, QStringView ending)
{
    return start.path.endsWith(ending, Qt::CaseInsensitive) && start.bytes.trimmed().startsWith('{');
}

Result<Decoded> readTiledFile(const Source &source)
{
    const Result<TiledFile> file = parseTiledFile(source.bytes);
    if (!file)
        return file.error();
    const QString path = QDir::cleanPath(QFileInfo(source.path).absoluteFilePath());
    const bool isLevel = file->isMap && source.settings.openAs == OpenAs::Level;
    TiledProject project(QFileInfo(path).path());
    // A level cannot be imported if the Tiled project file is unreadable, because that file's class defaults
    // may decide which tiles are solid.
    if (isLevel && !project.error().isEmpty())
        return Error{project.error()};
    const Result<MapLayers> layers =
        isLevel ? parseMapLayers(source.bytes, project, QFileInfo(path).dir()) : MapLayers{};
    if (!layers)
        return layers.error();
    TileImages images(source.progress, isLevel);
    const QString &embedded = source.settings.tileset;
    Result<Decoded> tiles =
        !file->isMap         ? readTileset({file->tilesets.first().xml, path}, true, images, project)
        : embedded.isEmpty() ? readMapTilesets(path, file->tilesets, images, project)
                             : readEmbeddedTileset(path, file->tilesets, embedded, images, project);
    if (!tiles)
        return tiles;
    if (const Status classes = checkTileClasses(*tiles); !classes)
        return classes.error();
    tiles->pages += images.pages() + project.files();
    if (!project.error().isEmpty())
        tiles->warnings += project.error();
    // A damaged map may list itself, or a picture, as a tileset.
    tiles->pages.removeAll(path);
    tiles->pages.removeDuplicates();
    return isLevel ? composeLevel(*layers, *tiles, source) : tiles;
}

} // namespace

Importer tileset()
{
    return {
        .name = Tr::tr("a Tiled tileset"),
        .extensions = {"tsx", "tsj"},
        .kind = Importer::Kind::Atlas,
        .recognises =
            [](const Source &start) { return startsLikeTileset(start.bytes) || isJsonNamed(start, u".tsj"); },
        .read = readTiledFile,
        .writeBack = exporters::writeTilesetInPlace};
}

Importer tiledMap()
{
    return {.name = Tr::tr("a Tiled map"),
            .extensions = {"tmx", "tmj"},
            .kind = Importer::Kind::Atlas,
            .recognises =
                [](const Source &start) {
                    return startsLikeTiledMap(start.bytes) || isJsonNamed(start, u".tmj");
                },
            .read = readTiledFile,
            .writeBack = exporters::writeTilesetInPlace};
}

} // namespace hitlab::formats
