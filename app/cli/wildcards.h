#pragma once

#include <QStringList>

namespace hitlab::cli {

/// Replaces each path that has * or ? in it with the paths that match, as Windows' shells leave that to the
/// program. A path that exists, or that matches nothing, stays. Separators become forward slashes.
QStringList expandWildcards(const QStringList &paths);

} // namespace hitlab::cli
