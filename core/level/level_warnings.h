#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// For a level that has outlines of its own.
QString ownOutlinesWarning(const Asset &level);
/// About tiles without a shape that may have been meant to have one. It names the asset; none for other art.
QStringList missingGroundWarnings(const Asset &level);
/// What would surprise a player of this level: lips, holes, classes that do not block, lost properties, and
/// outlines that no longer follow. Each names the asset. None for other art.
QStringList levelWarnings(const Asset &level, const KindTable &kinds);

} // namespace hitlab
