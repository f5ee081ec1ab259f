#pragma once

#include "app/cli/command.h"
#include "core/base/json.h"
#include "core/geometry/primitives.h"

namespace hitlab::cli {

/// Writes the file that the flag names, and warns of a backup.
Status writeForFlag(const Arguments &arguments, const QString &flag, const Result<QByteArray> &bytes);

/// [x, y]
Json toJson(Vec2 point);
/// [x, y, w, h], or null when empty.
Json toJson(const IntRect &rect);
/// [x, y, w, h]
Json toJson(const Box &box);

/// "38 x 21 at (4, -2)", or "none".
QString rectText(const IntRect &rect);
/// With control characters made visible, so that a name from a file cannot steer the terminal.
QString printable(const QString &text);
/// Left-aligned columns, two spaces apart.
QString tableText(const QList<QStringList> &rows);

} // namespace hitlab::cli
