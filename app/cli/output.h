#pragma once

#include "app/cli/command.h"
#include "core/base/json.h"
#include "core/geometry/primitives.h"

namespace hitlab::cli {

/// Writes `bytes` to the file that the flag names. Prints a warning if a backup of the old file was made.
Status writeForFlag(const Arguments &arguments, const QString &flag, const Result<QByteArray> &bytes);

/// Returns the JSON array [x, y].
Json toJson(Vec2 point);
/// Returns the JSON array [x, y, w, h], or null for an empty rectangle.
Json toJson(const IntRect &rect);
/// Returns the JSON array [x, y, w, h].
Json toJson(const Box &box);

/// Formats a rectangle as "38 x 21 at (4, -2)", or as "none" if it is empty.
QString rectText(const IntRect &rect);
/// Returns the text with its control characters made visible, so that a name from a file cannot send commands
/// to the terminal.
QString printable(const QString &text);
/// Formats the rows as a table with left-aligned columns, two spaces apart.
QString tableText(const QList<QStringList> &rows);

} // namespace hitlab::cli
