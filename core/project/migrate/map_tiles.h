#pragma once

#include "core/model/scene.h"

namespace hitlab::migrate {

/// Upgrades a project from format version 3 or earlier, where each map was an asset with its own copy of its
/// tilesets. Afterwards each tileset has one asset, which takes over the user's edits, sprites, checks and
/// exports. If two copies of a tile were edited differently, the tile gets the edits that the project's
/// levels were using. The other edits are kept as a lost frame (a frame that holds edits but is not in the
/// art). This function loads the art of the maps and tilesets.
void separateMapTiles(Scene &scene);

} // namespace hitlab::migrate
