#pragma once

#include "core/model/scene.h"

namespace hitlab::migrate {

/// Up to format version 3, each map brought its own copy of its tilesets, as one asset. This leaves one asset
/// for each tileset, and moves the work, the sprites, the checks and the exports there. Where two copies of a
/// tile had different work, the one that levels went by stays, and the other is kept aside. It reads the art
/// of those maps and tilesets.
void separateMapTiles(Scene &scene);

} // namespace hitlab::migrate
