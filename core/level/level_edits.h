#pragma once

#include "core/model/project.h"

namespace hitlab {

/// Makes keys of a level's merged outlines, so that they can be edited. They then follow neither its map nor
/// its tiles.
void detachOutlines(Asset &level);
/// Lets the outlines follow again. Hitboxes and points that the user has added stay.
void restoreOutlines(Asset &level);

/// Gives the tiles that were fitted for this level their shapes as keys, where they can be seen and edited.
/// It passes over a tile whose shape would then count on a layer where the tile is now scenery. The outlines
/// of the project's levels are up to date.
void keepFittedTiles(Project &project, AssetId level);

} // namespace hitlab
