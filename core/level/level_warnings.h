#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// Returns the warning that a level's outlines no longer update when its map changes.
QString ownOutlinesWarning(const Asset &level);
/// Warns of what would surprise a player: small steps in the ground, object or tile classes that do not block
/// the player, and outlines that no longer update from the map. Each warning names the asset. Empty if the
/// asset is not a level.
QStringList levelWarnings(const Asset &level, const KindTable &kinds);

} // namespace hitlab
