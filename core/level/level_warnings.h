#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// The warning for a level whose outlines were detached from its map.
QString ownOutlinesWarning(const Asset &level);
/// Warns of what would surprise a player: small steps in the ground, classes that do not block, and outlines
/// that no longer update from the map. Each warning names the asset. Empty if the asset is not a level.
QStringList levelWarnings(const Asset &level, const KindTable &kinds);

} // namespace hitlab
