#include "core/games/game_folder.h"
#include "core/base/files.h"
#include "core/base/natural_order.h"
#include "core/base/parallel.h"
#include "core/import/importer.h"
#include <QDir>

namespace hitlab {

namespace {

/// Calls `visit` for each file that matches `patterns`, until `visit` returns false.
bool visitFiles(const QDir &folder, const QStringList &patterns, int depth,
                const std::function<bool(const QString &)> &visit)
{
    QStringList names = folder.entryList(patterns, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot);
    std::ranges::sort(names, naturalLess);
    return std::ranges::all_of(names, [&](const QString &name) {
        const QFileInfo entry(folder.filePath(name));
        if (!entry.isDir())
            return visit(entry.filePath());
        const bool isPassedOver = depth == 0 || entry.isSymLink() || isDotName(name)
                                  || (name == u"addons" && folder.exists("project.godot"));
        return isPassedOver || visitFiles(entry.filePath(), patterns, depth - 1, visit);
    });
}

GameEntry entryOf(const QString &path, const Asset &asset)
{
    constexpr int side = 48;
    GameEntry entry{path, {}, asset.frameCount(), static_cast<int>(asset.art->animations.size())};
    for (const Track &track : asset.work.tracks.all()) {
        if (!entry.kinds.contains(track.kind))
            entry.kinds += track.kind;
    }
    const int frame = asset.art->animations.isEmpty()
                          ? asset.firstVisibleFrame()
                          : restingAnimation(asset.art->animations).steps.first().frame;
    const IntRect solid = asset.silhouette(frame)->solidBox();
    const QImage scaled =
        solid.isEmpty()
            ? QImage()
            : asset.art->frames[frame].art.image().copy(solid.toQt()).scaled(side, side, Qt::KeepAspectRatio);
    entry.thumbnail = scaled.copy((scaled.width() - side) / 2, (scaled.height() - side) / 2, side, side);
    return entry;
}

} // namespace

bool isGameFolder(const QString &folder)
{
    constexpr int depth = 3;
    return !visitFiles(folder, {"project.godot", "*.tscn", "*.yyp", "*.yy", "*.air"}, depth,
                       [](const QString &) { return false; });
}

QStringList findGameFiles(const QString &folder)
{
    QStringList files;
    visitFiles(folder, {"*.tscn", "*.tres", "*.yy", "*.def", "*.tsx", "*.tsj"}, 64, [&](const QString &path) {
        if (const Importer *importer = importerOf(path);
            importer && importer->writeBack
            && importer->extensions.contains(QFileInfo(path).suffix().toLower()))
            files += path;
        return true;
    });
    return files;
}

QList<GameEntry> listGame(const QString &folder, const Progress &progress)
{
    const QStringList files = findGameFiles(folder);
    std::vector<std::optional<GameEntry>> entries(files.size());
    forEachInParallel(static_cast<int>(files.size()), progress, [&](int index) {
        const Result<Imported> imported = importAsset(files[index], {}, progress.silent());
        if (imported)
            entries[index] = entryOf(files[index], imported->asset);
        else if (!imported.error().isOutOfScope)
            entries[index] = {files[index], imported.error().message};
    });
    QList<GameEntry> listed;
    for (const std::optional<GameEntry> &entry : entries) {
        if (entry)
            listed += *entry;
    }
    return listed;
}

} // namespace hitlab
