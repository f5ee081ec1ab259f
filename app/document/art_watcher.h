#pragma once

#include "app/document/document.h"
#include "app/document/task_runner.h"
#include "core/project/rereading.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace hitlab {

/// Reloads art that changes on disk. Poses and settings stay, and so does the old art for as long as the
/// new cannot be read, as when a paint program is half-way through writing it.
class ArtWatcher : public QObject
{
    Q_OBJECT

public:
    struct Reload {
        QString assetName;
        /// Tells the user which hitboxes and other work moved with their frames. Empty if nothing moved.
        QString note;
        QStringList warnings;
        bool isAfterFailure = false;
    };

    ArtWatcher(Document &document, TaskRunner &tasks);

signals:
    void reloaded(const hitlab::ArtWatcher::Reload &reload);
    /// A file has stayed unreadable for a while, or cannot be watched.
    void failed(const QString &message);

private:
    struct Failure {
        /// The stamp of the files that could not be read, so that they are not tried again unchanged.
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
    /// The source files and disk stamps from which the watch list was built.
    std::vector<std::pair<QStringList, size_t>> m_watched;
    /// Files that the watcher reported as changed. Disk stamps alone miss a write within the same clock tick.
    QSet<QString> m_touched;
    /// The paths that the system last refused to watch.
    QStringList m_unwatched;

    std::map<AssetId, Failure> m_failures;
    QTimer m_settle;
    QTimer m_patience;
};

} // namespace hitlab
