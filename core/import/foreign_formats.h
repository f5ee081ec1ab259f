#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <optional>

namespace hitlab {

/// For a file that could not be read: if it is in a format that Hitlab knows and does not read, an error that
/// names the format and what to export instead. `start` is the file's first bytes, and `utf8` the same read
/// as text.
std::optional<Error> foreignFormatError(const QString &path, const QByteArray &start, const QByteArray &utf8);

} // namespace hitlab
