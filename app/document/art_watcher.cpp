#include "app/document/art_watcher.h"

#include "core/base/files.h"

#include "app/document/file_watcher.h"
#include <QFileInfo>

namespace hitlab {
namespace {

constexpr int settleMs = 150;
constexpr int failurePatienceMs = 1500;

} // namespace

ArtWatcher::ArtWatcher(Document &document, TaskRunner &tasks) : m_document(document), m_tasks(tasks)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMs);
    m_patience.setSingleShot(true);
    m_patience.setInterval(failurePatienceMs);
    connect(&m_settle, &QTimer::timeout, this, &ArtWatcher::reloadChanged);
    connect(&m_patience, &QTimer::timeout, this, &ArtWatcher::reportFailures);

    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &path) {
        m_touched.insert(path);
        m_settle.start();
    });
    // Never restart a running timer, or another file that keeps changing would delay the reload for ever.
    const auto lookSoon = [this] {
        if (!m_settle.isActive())
            m_settle.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, lookSoon] {
        // Retry the assets that failed to load, because a missing image of an atlas may have appeared in the
        // folder.
        for (auto &[id, failure] : m_failures)
            failure.diskStamp = 0;
        lookSoon();
    });
    connect(&document, &Document::changed, this, [this, lookSoon](const Changes &changes) {
        if (!changes.touches(Part::Art))
            return;
        std::vector<std::pair<QStringList, size_t>> wanted;
        for (const Asset &asset : m_document.project().assets)
            wanted.emplace_back(asset.recipe.sources, asset.art->diskStamp);
        if (std::exchange(m_watched, wanted) != wanted) {
            watchFiles();
            lookSoon();
        }
    });
}

/// Watches the art's files and their folders. The folders are needed because Qt stops watching a file that is
/// replaced.
void ArtWatcher::watchFiles()
{
    QSet<QString> wanted;
    for (const Asset &asset : m_document.project().assets) {
        for (const QString &file : asset.files()) {
            for (const QString &path : {file, QFileInfo(file).absolutePath()}) {
                if (!path.startsWith(u':') && QFileInfo::exists(path))
                    wanted.insert(path);
            }
        }
    }
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (m_touched.contains(path) || !wanted.remove(path))
            m_watcher.removePath(path);
    }
    QStringList refused = wanted.isEmpty() ? QStringList() : m_watcher.addPaths(wanted.values());
    // Do not report a path that could not be watched because it no longer exists: the file is probably being
    // replaced.
    refused.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    refused.sort();
    if (std::exchange(m_unwatched, refused) != refused && !refused.isEmpty())
        emit failed(unwatchedMessage(refused));
}

void ArtWatcher::reloadChanged()
{
    watchFiles();
    if (m_tasks.current()) {
        m_settle.start();
        return;
    }
    const QSet<QString> touched = std::exchange(m_touched, {});
    for (const Asset &asset : m_document.project().assets) {
        const size_t stamp = diskStampOf(asset.files());
        const auto failure = m_failures.find(asset.id);
        const bool isKnown = stamp == asset.art->diskStamp
                             || (failure != m_failures.end() && failure->second.diskStamp == stamp);
        if (isKnown && std::ranges::none_of(asset.files(), [&](const QString &file) {
                return touched.contains(file);
            }))
            continue;

        m_tasks.start(tr("Reloading"), [this, asset, stamp](const Progress &progress) {
            return [this, asset, stamp, result = rereadArt(asset, progress)] {
                finishReload(asset, stamp, result);
            };
        });
    }
}

void ArtWatcher::finishReload(const Asset &before, size_t diskStamp, const Result<Reread> &result)
{
    if (!result) {
        const QString message =
            tr("%1. Hitlab is still using the last readable version of the art.").arg(result.error().message);
        Failure &failure = m_failures[before.id];
        failure = {diskStamp, message, failure.reported && failure.message == message};
        m_patience.start();
        return;
    }
    const bool wasReported = m_failures[before.id].reported;
    m_failures.erase(before.id);
    // Apply the new art to the whole undo history, so that an undo does not bring the old art back.
    const ArtChange &change = result->change;
    QString note;
    m_document.amendHistory([&](Scene &scene) {
        // Replace the art only in undo states that use the version which has just changed on disk. A state
        // with any other version has its art reloaded later, if an undo returns to it.
        if (const Asset *asset = scene.project.findAsset(before.id);
            asset && asset->art == change.before && asset->recipe.sources == before.recipe.sources)
            note = applyReread(scene, before.id, *result);
    });
    const Asset *asset = m_document.project().findAsset(before.id);
    const bool isAfterFailure = wasReported || !before.art->error.isEmpty();
    // Save to Game has already read the files that it wrote, and their warnings are no news.
    const bool wasRead = diskStamp == before.art->diskStamp && !isAfterFailure;
    if (asset && asset->art == change.after)
        emit reloaded({asset->name, note, wasRead ? QStringList() : result->warnings, isAfterFailure});
}

void ArtWatcher::reportFailures()
{
    for (auto &[id, failure] : m_failures) {
        if (!std::exchange(failure.reported, true) && m_document.project().findAsset(id))
            emit failed(failure.message);
    }
}

} // namespace hitlab
