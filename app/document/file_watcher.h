#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace hitlab {

/// Reports when one file may have changed, including when it is replaced, removed or restored.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    FileWatcher();

    /// Starts watching this file. An empty path stops the watching.
    void watch(const QString &path);
    /// Emits mayHaveChanged() again after a short delay. A receiver calls this if it is too busy to handle
    /// the signal now.
    void lookAgainSoon();

signals:
    void mayHaveChanged();
    void failed(const QString &message);

private:
    void renewWatch();

    QString m_path;
    /// The file's diskStampOf() when last checked. Used to ignore changes to other files in the folder.
    size_t m_stamp = 0;
    bool m_isRefused = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

/// The warning to show for paths that QFileSystemWatcher refused to watch.
QString unwatchedMessage(const QStringList &paths);

} // namespace hitlab
