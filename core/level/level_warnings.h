#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// For a level that has outlines of its own.
QString ownOutlinesWarning(const Asset &level);
/// What would surprise a player of this level: lips, classes that do not block,  and
/// outlines that no longer follow. Each names the asset. None for other art.
QStringList levelWarnings(const Asset &level, const KindTable &kinds);

} // namespace hitlab
