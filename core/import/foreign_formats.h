#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <optional>

namespace hitlab {

/// Explains why a file could not be read, if its format is one that Hitlab recognises but does not support.
/// The error names the format and says what to export instead. `start` is the file's first bytes, and `utf8`
/// is those bytes decoded as text.
std::optional<Error> foreignFormatError(const QString &path, const QByteArray &start, const QByteArray &utf8);

} // namespace hitlab
