#include "app/document/file_watcher.h"

#include "core/base/files.h"

#include "core/base/text.h"
#include <QFileInfo>

namespace hitlab {

FileWatcher::FileWatcher()
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        renewWatch();
        emit mayHaveChanged();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::lookAgainSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (diskStampOf({m_path}) != m_stamp || !m_watcher.directories().contains(QFileInfo(m_path).path()))
            lookAgainSoon();
    });
}

void FileWatcher::watch(const QString &path)
{
    m_path = path;
    renewWatch();
    // Check once now, because the file may have changed while the caller was reading it.
    lookAgainSoon();
}

void FileWatcher::lookAgainSoon()
{
    m_settle.start();
}

/// Watches the file and its folder again. Qt stops watching a file that is replaced, and a version control
/// checkout may briefly remove the folder.
void FileWatcher::renewWatch()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_stamp = diskStampOf({m_path});
    if (m_path.isEmpty())
        return;
    bool isRefused = QFileInfo::exists(m_path) && !m_watcher.addPath(m_path) && QFileInfo::exists(m_path);
    QFileInfo folder(QFileInfo(m_path).path());
    while (!folder.exists() && folder.path() != folder.filePath())
        folder = QFileInfo(folder.path());
    isRefused = !m_watcher.addPath(folder.filePath()) || isRefused;
    if (std::exchange(m_isRefused, isRefused) != isRefused && isRefused)
        emit failed(unwatchedMessage({m_path}));
}

QString unwatchedMessage(const QStringList &paths)
{
    return Tr::tr("Hitlab cannot detect changes to these files, because the operating system refused to "
                  "watch them: %1. To reload them, open the project again.")
        .arg(listText(paths, 3));
}

} // namespace hitlab
