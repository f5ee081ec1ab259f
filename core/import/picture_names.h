#pragma once

// What the name of a picture file says about the frames in it.

#include <QSize>
#include <QStringList>

#include <optional>

namespace hitlab {

/// The cell that a file's name states, by a size ("Run (32x32).png"), a frame count ("run_strip8.png") or
/// columns and rows below 8 ("boom_4x2.png"). Empty unless the cell divides the sheet within the limit on
/// frames. A size that is the sheet's own says nothing. Folders in `path` are ignored.
std::optional<QSize> cellInName(const QString &path, QSize sheet);

/// "Run" for "hero/Run-Sheet (32x32).png": no folders, extension, size, frame count or word for a sheet.
QString bareStem(const QString &path);

/// The name without the spaces, dashes, dots and underscores at its ends.
QString withoutOuterSeparators(QString name);

/// "hero", "wall" and "jump" for "Hero_wallJump2". Digits are left out.
QStringList lowerCaseWords(const QString &name);

} // namespace hitlab
