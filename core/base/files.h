#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

class QImage;

namespace hitlab {

/// The first `count` bytes of a regular file that is not empty. Errors give the cause, not the path.
Result<QByteArray> readFileStart(const QString &path, qint64 count);
/// Reads all of a non-empty regular file. A file longer than `maxBytes` is refused without being read.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Replaces the file in one step: after a failure the old one is still whole. Errors name the path.
/// It keeps no backup, so a file that the user has named goes through writeOutput() or saveProject().
Status writeFile(const QString &path, const QByteArray &bytes);

Result<QByteArray> encodePng(const QImage &image);

/// Absolute, with links followed as far as the path exists.
QString realPath(const QString &path);
/// Whether both paths lead to one existing file, through links too.
bool isSameFile(const QString &first, const QString &second);

/// A hash that changes when the size or time of one of the files does. Stamps of several lists can be
/// combined by XOR.
size_t diskStampOf(const QStringList &paths);

} // namespace hitlab
