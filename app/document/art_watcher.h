#pragma once

#include "app/document/document.h"
#include "app/document/task_runner.h"
#include "core/project/rereading.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace hitlab {

/// Reloads art when its files change on disk, keeping poses and settings. The old art stays in use while the
/// new file cannot be read, for example while a paint program is still writing it.
class ArtWatcher : public QObject
{
    Q_OBJECT

public:
    struct Reload {
        QString assetName;
        /// A message that tells the user which hitboxes and other edits were moved to match the changed art.
        /// Empty if nothing moved.
        QString note;
        QStringList warnings;
        bool isAfterFailure = false;
    };

    ArtWatcher(Document &document, TaskRunner &tasks);

signals:
    void reloaded(const hitlab::ArtWatcher::Reload &reload);
    /// Emitted when a file has stayed unreadable for a while, or cannot be watched.
    void failed(const QString &message);

private:
    struct Failure {
        /// A hash of the sizes and timestamps of the files that could not be read. The files are not read
        /// again until this hash changes.
        size_t diskStamp = 0;
        QString message;
        bool reported = false;
    };

    void watchFiles();
    void reloadChanged();
    void finishReload(const Asset &before, size_t diskStamp, const Result<Reread> &result);
    void reportFailures();

    Document &m_document;
    TaskRunner &m_tasks;
    QFileSystemWatcher m_watcher;
    /// For each asset, its source files and their diskStampOf() hash (sizes and timestamps), as they were
    /// when the list of watched paths was last built.
    std::vector<std::pair<QStringList, size_t>> m_watched;
    /// Files that the watcher reported as changed. Comparing timestamps alone would miss a second write
    /// within the same clock tick.
    QSet<QString> m_touched;
    /// The paths that the system last refused to watch.
    QStringList m_unwatched;

    std::map<AssetId, Failure> m_failures;
    QTimer m_settle;
    QTimer m_patience;
};

} // namespace hitlab
