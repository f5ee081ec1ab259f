#pragma once

#include <QString>

namespace hitlab {

/// Compares names so that "run2" sorts before "run10". It ignores case and does not depend on the locale.
bool naturalLess(const QString &first, const QString &second);

/// Replaces the name's last run of digits with a 0, so that "run_1.png" and "run_02.png" give the same
/// pattern. Empty if the name has no digit.
QString numberingPattern(const QString &name);

/// Removes the trailing number from a name: "run_01", "run (1)" and "run1@2x" all give "run".
QString withoutNumbering(QString name);

} // namespace hitlab
