#pragma once

#include <QStringList>

namespace hitlab::cli {

/// Expands * and ? in the paths, because Windows shells leave that to the program. A path is kept as it is if
/// it exists or matches nothing. Separators become forward slashes.
QStringList expandWildcards(const QStringList &paths);

} // namespace hitlab::cli
