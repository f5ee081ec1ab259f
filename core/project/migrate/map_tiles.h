#pragma once

#include "core/model/scene.h"

namespace hitlab::migrate {

/// Up to format version 3, each map was one asset with its own copy of its tilesets. This function leaves one
/// asset for each tileset, and moves the user's edits, sprites, checks and exports there. If two copies of a
/// tile were edited differently, the edits that levels used stay and the others are kept aside. It reads the
/// art of those maps and tilesets.
void separateMapTiles(Scene &scene);

} // namespace hitlab::migrate
