#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace hitlab::bench {

/// CASE A.png B.png QUERIES, where each line of QUERIES is "x y angle". Gives `us` and the `answers`.
Json runMaskCase(const QStringList &arguments);
/// CASE A.png B.png. Gives lists of milliseconds, one entry for each mouse move.
Json runWindowCase(const QStringList &arguments);

/// CASE ART, where CASE is "hitbox" or "eraser". Gives the `steps` that were made, and the `bytes` that each
/// keeps.
Json runUndoCase(const QStringList &arguments);

} // namespace hitlab::bench
