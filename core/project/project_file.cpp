#include "core/project/project_file.h"

#include "core/base/backups.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/import/import.h"
#include "core/level/level_warnings.h"
#include "core/level/outlines.h"
#include "core/model/review.h"
#include "core/project/migrate/map_tiles.h"
#include "core/project/rereading.h"
#include "core/project/tilesets.h"

namespace hitlab {
namespace {

/// Loads the level's tilesets that are in the project but not loaded yet. Returns their warnings about edits
/// that need review.
QStringList loadTilesetsOf(Scene &scene, const Level &level, const Progress &progress)
{
    QStringList warnings;
    for (const TilesetSource &source : level.tilesets) {
        const Asset *tileset = findTileset(scene.project, source);
        if (!tileset)
            continue;
        // A load error is stored in the tileset's asset, and stops the level's outlines from being merged.
        if (const AssetId id = tileset->id; !tileset->art->isStandIn() || loadArt(scene, id, progress))
            warnings += reviewWarnings(*scene.project.findAsset(id));
    }
    return warnings;
}

} // namespace

bool isProjectFile(const QString &path)
{
    if (path.endsWith(u".hitlab", Qt::CaseInsensitive))
        return true;
    const Result<QByteArray> start = readFileStart(path, 256);
    return start && decodeText(*start).utf8.contains('"' + QByteArray(projectFormatName) + '"');
}

Result<SavedProject> saveProject(const Scene &scene, const QString &path, const QByteArray &knownDigest)
{
    for (const Asset &asset : scene.project.assets) {
        if (std::ranges::any_of(asset.files(), [&](const QString &file) { return isSameFile(path, file); }))
            return Error{Tr::tr("the project would overwrite the art of %1").arg(asset.name)}.about(path);
    }
    const QDir folder = QFileInfo(realPath(path)).dir();
    const Result<QByteArray> text = projectToText(scene, folder);
    if (!text)
        return text.error().about(path);

    if (text->size() > limits::metadataBytes)
        return Error{Tr::tr("the project would be past the limit of %1 MiB; fit with fewer vertices")
                         .arg(limits::metadataBytes >> 20)}
            .about(path);
    if (const Result<StoredProject> again = projectFromText(*text, folder); !again)
        return Error{Tr::tr("the project would not open again: %1").arg(again.error().message)}.about(path);

    SavedProject saved{contentDigest(*text)};
    if (const QByteArray old = fileDigest(path);
        !old.isEmpty() && old != knownDigest && old != saved.digest) {
        const Result<QString> kept = keepBackup(QFileInfo(path).path(), QFileInfo(path).fileName());
        if (!kept)
            return kept.error();
        saved.warnings += *kept;
    }
    if (const Status written = writeFile(path, *text); !written)
        return written.error();
    return saved;
}

Result<StoredProject> readProject(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::metadataBytes);
    if (!bytes)
        return bytes.error().about(path);
    Result<StoredProject> stored = projectFromText(*bytes, QFileInfo(realPath(path)).dir());
    if (!stored)
        return stored.error().about(path);
    for (QString &warning : stored->warnings)
        warning = Error{warning}.about(path).message;
    stored->digest = contentDigest(*bytes);
    // A file of the present version may need this too, if its map was missing when it was upgraded.
    migrate::separateMapTiles(*stored);
    return stored;
}

Result<ArtMessages> loadArt(Scene &scene, AssetId id, const Progress &progress)
{
    const Asset asset = *scene.project.findAsset(id);
    const Result<Reread> reread = rereadArt(asset, progress);
    if (!reread) {
        ArtSource missing = *asset.art;
        missing.error = reread.error().message;
        missing.diskStamp = diskStampOf(asset.files());
        scene.project.editAsset(id).art = shareArt(std::move(missing));
        return reread.error();
    }
    const std::shared_ptr<const Level> level = reread->change.after->level();
    ArtMessages messages{reread->warnings
                         + (level ? loadTilesetsOf(scene, *level, progress) : QStringList())};
    if (const QString note = applyReread(scene, id, *reread); !note.isEmpty())
        messages.notes += note;
    if (level) {
        Asset &merged = scene.project.editAsset(id);
        merged.outlines.value = outlinesOf(scene.project, merged, progress);
        if (const Status whole = checkOutlines(merged); !whole)
            messages.warnings += whole.error().message;
        if (merged.work.hasOwnOutlines)
            messages.warnings += ownOutlinesWarning(merged);
    }
    messages.warnings += reviewWarnings(*scene.project.findAsset(id));
    return messages;
}

Result<OpenedProject> openProject(const QString &path, const Progress &progress)
{
    const Result<StoredProject> read = readProject(path);
    if (!read)
        return read.error();
    OpenedProject opened{{read->warnings}, read->scene(), read->digest};
    const QList<Asset> &assets = read->project.assets;
    for (const Asset &asset : assets) {
        progress.report(&asset - assets.constData(), assets.size());
        const Result<ArtMessages> messages = loadArt(opened.scene, asset.id, progress);
        // After a cancellation, only some of the saved frames have been matched to the loaded art, so discard
        // the result.
        if (progress.isCancelled())
            return Progress::cancelledError();
        opened.warnings += messages ? messages->warnings : QStringList{messages.error().message};
        opened.notes += messages ? messages->notes : QStringList();
    }
    opened.warnings.removeDuplicates();
    return opened;
}

} // namespace hitlab
