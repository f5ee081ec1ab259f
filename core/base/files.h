#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

class QImage;

namespace hitlab {

/// Reads the first `count` bytes of a regular file that is not empty. Errors give the cause, not the path.
Result<QByteArray> readFileStart(const QString &path, qint64 count);
/// Reads all of a non-empty regular file. A file longer than `maxBytes` is refused without being read.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Replaces the file atomically, so a failure leaves the old file intact. Errors name the path. No backup is
/// kept: use writeOutput() or saveProject() for a path that the user chose.
Status writeFile(const QString &path, const QByteArray &bytes);

/// True for a name that starts with a dot, such as .git or .hitlab-backups. Windows does not hide such files
/// and folders, so code that lists a folder must skip them itself.
bool isDotName(const QString &name);
/// The files that match `patterns` in the folder and below it, sorted by path. With `withFolders`, the
/// folders are listed too. Dot names are skipped, and links to folders are not followed.
QStringList filesBelow(const QString &folder, const QStringList &patterns, bool withFolders = false);

Result<QByteArray> encodePng(const QImage &image);

/// Returns the absolute path, with symbolic links resolved in the part of the path that exists.
QString realPath(const QString &path);
/// True if both paths lead to the same existing file, directly or through links.
bool isSameFile(const QString &first, const QString &second);

/// Returns a hash that changes when the size or timestamp of any of the files changes. The hashes of several
/// lists can be combined by XOR.
size_t diskStampOf(const QStringList &paths);

} // namespace hitlab
