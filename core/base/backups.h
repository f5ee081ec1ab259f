#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace hitlab {

/// A hash of the content that ignores line endings, since version control may convert them.
QByteArray contentDigest(const QByteArray &bytes);
/// Returns the contentDigest() of a file. Empty if the file is missing or empty, and so needs no backup.
QByteArray fileDigest(const QString &path);

/// Backs up the file `name` in `folder` to a hidden subfolder, with an extension that no engine imports.
/// Returns a warning that names the backup. Errors name the file.
Result<QString> keepBackup(const QString &folder, const QString &name);
/// Like keepBackup(), but returns the copy's path.
Result<QString> copyToBackup(const QString &folder, const QString &name);

} // namespace hitlab
