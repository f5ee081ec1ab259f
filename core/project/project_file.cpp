#include "core/project/project_file.h"

#include "core/base/backups.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/level/tile_index.h"
#include "core/level/level_warnings.h"
#include "core/model/review.h"
#include "core/project/rereading.h"

namespace hitlab {
namespace {

/// Reads the art that may hold a level's tiles, and merges its outlines from them. Returns warnings.
QStringList takeTilesOf(Scene &scene, AssetId level, const Progress &progress)
{
    QStringList warnings;
    const QList<Asset> assets = scene.project.assets;
    for (const Asset &other : assets) {
        const bool isUnread = other.art->diskStamp == 0;
        if (!isUnread || other.recipe.settings.layers.makesLevel
            || std::ranges::all_of(other.recipe.sources, hasImageExtension))
            continue;
        const Result<ArtMessages> read = loadArt(scene, other.id, progress);
        const Asset &loaded = *scene.project.findAsset(other.id);
        if (!read)
            warnings += Tr::tr("%1. If it has tiles of a level, your changes to them are left out")
                            .arg(read.error().message);
        else if (holdsTilesOf(loaded, *scene.project.findAsset(level)))
            warnings += reviewWarnings(loaded);
    }
    if (const Status merged = followTiles(scene.project); !merged)
        warnings += merged.error().message;
    scene.project.bindChecks();
    if (const Asset &asset = *scene.project.findAsset(level); hasOwnOutlines(asset))
        warnings += ownOutlinesWarning(asset);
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
    QStringList notes{reread->note, takeArt(scene, id, reread->change)};
    notes.removeAll(QString());
    const QStringList ofTiles =
        reread->change.after->level ? takeTilesOf(scene, id, progress) : QStringList();
    return ArtMessages{reread->warnings + ofTiles + reviewWarnings(*scene.project.findAsset(id)), notes};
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
        // A cancelled comparison has matched only some of the frames.
        if (progress.isCancelled())
            return Progress::cancelledError();
        opened.warnings += messages ? messages->warnings : QStringList{messages.error().message};
        opened.notes += messages ? messages->notes : QStringList();
    }
    opened.warnings.removeDuplicates();
    return opened;
}

} // namespace hitlab
