#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace hitlab {

/// Tells when one file may have changed, also when it is replaced, removed or brought back.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    FileWatcher();

    /// An empty path watches nothing.
    void watch(const QString &path);
    /// Emits mayHaveChanged() in a moment, for a receiver that cannot act on it yet.
    void lookAgainSoon();

signals:
    void mayHaveChanged();
    void failed(const QString &message);

private:
    void renewWatch();

    QString m_path;
    /// The file's diskStampOf() at the last look, which tells it from the other files of its folder.
    size_t m_stamp = 0;
    bool m_isRefused = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

/// For paths that QFileSystemWatcher has refused.
QString unwatchedMessage(const QStringList &paths);

} // namespace hitlab
