#include "core/base/files.h"

#include "core/base/text.h"

#include <QBuffer>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImage>
#include <QImageWriter>
#include <QSaveFile>
#include <QThread>

namespace hitlab {

Result<QByteArray> readFileStart(const QString &path, qint64 count)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{Tr::tr("no such file")};
    if (info.isDir())
        return Error{Tr::tr("this is a folder, not a file")};
    // Opening a pipe or a device could wait for ever.
    if (!info.isFile())
        return Error{Tr::tr("this is not a regular file")};

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("cannot be read: %1").arg(file.errorString())};
    const QByteArray bytes = file.read(std::min(count, file.size()));
    if (file.error() != QFile::NoError)
        return Error{Tr::tr("cannot be read: %1").arg(file.errorString())};
    if (bytes.isEmpty())
        return Error{Tr::tr("the file is empty")};
    return bytes;
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    const qint64 size = QFileInfo(path).size();
    if (size > maxBytes) {
        return Error{Tr::tr("%1 bytes are past the limit of %2 MiB for this kind of file")
                         .arg(countText(size), countText(maxBytes >> 20))};
    }
    return readFileStart(path, maxBytes);
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        return Error{old.isDir() ? Tr::tr("cannot be written: a folder has this name")
                                 : Tr::tr("cannot be written: this is not a regular file")}
            .about(path);
    // On Windows a file cannot be replaced while another program has it open, as virus scanners do for a
    // moment.
    const QDeadlineTimer patience(std::chrono::seconds(2));
    while (true) {
        // In Qt 6.4, QSaveFile::commit() replaces the file even if the last buffered bytes could not be
        // written. So flush and check for errors before committing.
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
            && file.commit())
            return Success{};
        if (file.error() != QFile::RenameError)
            return Error{Tr::tr("cannot be written: %1").arg(file.errorString())}.about(path);
        if (patience.hasExpired())
            return Error{
                Tr::tr("cannot be replaced; if another program has it open, close it there and try again")}
                .about(path);
        QThread::msleep(50);
    }
}

bool isDotName(const QString &name)
{
    return name.startsWith(u'.');
}

QStringList filesBelow(const QString &folder, const QStringList &patterns, bool withFolders)
{
    QStringList paths;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(
             patterns, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (isDotName(entry.fileName()))
            continue;
        if (!entry.isDir() || withFolders)
            paths += entry.filePath();
        if (entry.isDir() && !entry.isSymLink())
            paths += filesBelow(entry.filePath(), patterns, withFolders);
    }
    return paths;
}

Result<QByteArray> encodePng(const QImage &image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    if (!writer.write(image))
        return Error{Tr::tr("cannot be encoded as PNG: %1").arg(writer.errorString())};
    return buffer.data();
}

QString realPath(const QString &path)
{
    const QFileInfo file(QFileInfo(path).absoluteFilePath());
    if (file.exists())
        return file.canonicalFilePath();
    return file.fileName().isEmpty() ? file.filePath()
                                     : QDir(realPath(file.path())).filePath(file.fileName());
}

bool isSameFile(const QString &first, const QString &second)
{
    const QFileInfo file(first);
    return file.exists() && file == QFileInfo(second);
}

size_t diskStampOf(const QStringList &paths)
{
    size_t stamp = 0;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        stamp ^= qHashMulti(0, file.absoluteFilePath(), file.size(),
                            file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0);
    }
    return stamp;
}

} // namespace hitlab
