#pragma once

#include <QString>

namespace hitlab {

/// "run2" before "run10", ignoring case, the same in every locale.
bool naturalLess(const QString &first, const QString &second);

/// The name with its last run of digits replaced by a 0, so that "run_1.png" and "run_02.png" give the
/// same. Empty when it has no digit.
QString numberingPattern(const QString &name);

/// "run" for "run_01", "run (1)" and "run1@2x".
QString withoutNumbering(QString name);

} // namespace hitlab
