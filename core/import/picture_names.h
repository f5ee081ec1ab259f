#pragma once

// Reads hints about a picture's frames from its file name.

#include <QSize>
#include <QStringList>

#include <optional>

namespace hitlab {

/// Returns the cell size that a file's name implies. The name may give a size ("Run (32x32).png"), a frame
/// count ("run_strip8.png"), or columns and rows below 8 ("boom_4x2.png"). Empty unless the cell divides the
/// sheet evenly and the frame count is within the limit. A size equal to the sheet's is ignored, and so are
/// the folders in `path`.
std::optional<QSize> cellInName(const QString &path, QSize sheet);

/// Strips a path of its folders, extension, size, frame count and any word for a sheet: "hero/Run-Sheet
/// (32x32).png" gives "Run".
QString bareStem(const QString &path);

/// The name without the spaces, dashes, dots and underscores at its ends.
QString withoutOuterSeparators(QString name);

/// Splits a name into lower-case words, without digits: "Hero_wallJump2" gives "hero", "wall" and "jump".
QStringList lowerCaseWords(const QString &name);

} // namespace hitlab
