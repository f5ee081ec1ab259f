#pragma once

#include "core/model/project.h"

namespace hitlab {

/// Turns a level's merged outlines into editable keys. After that, the outlines no longer update when the map
/// or its tiles change.
void detachOutlines(Asset &level);
/// Undoes detachOutlines(), so that the outlines update from the map again. The user's added hitboxes and
/// points stay.
void restoreOutlines(Asset &level);

/// Stores the shapes that were fitted for this level as keys on their tiles, where they can be seen and
/// edited. It skips a tile whose shape would start to collide on a layer where the tile is now scenery. The
/// outlines of the project's levels must be up to date.
void keepFittedTiles(Project &project, AssetId level);

} // namespace hitlab
