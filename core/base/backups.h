#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace hitlab {

/// A hash of the content that ignores line endings, since version control may convert them.
QByteArray contentDigest(const QByteArray &bytes);
/// The contentDigest() of a file. Empty where there is nothing to lose: no file, or an empty one.
QByteArray fileDigest(const QString &path);

/// Copies the file `name` of `folder` into a hidden folder there, under an ending that no engine imports.
/// Returns the warning that names the copy. Errors name the file.
Result<QString> keepBackup(const QString &folder, const QString &name);
/// Like keepBackup(), but returns the copy's path.
Result<QString> copyToBackup(const QString &folder, const QString &name);

} // namespace hitlab
