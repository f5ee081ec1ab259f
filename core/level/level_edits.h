#pragma once

#include "core/base/progress.h"
#include "core/model/project.h"

namespace hitlab {

/// Turns a level's merged outlines into hitboxes that the user can edit. After that, the outlines no longer
/// update when the map or its tiles change.
void detachOutlines(Asset &level);
/// Undoes detachOutlines(), so that the outlines update from the map again. The user's added hitboxes and
/// points stay.
void restoreOutlines(Asset &level);

/// Saves the shapes that were auto-fitted for this level's tiles as hitboxes in the tilesets, where the user
/// can see and edit them. A tile is skipped if saving its shape would change the collision of another layer
/// that uses the tile. The outlines of the project's levels must be up to date.
void keepFittedTiles(Project &project, AssetId level);

/// Returns the asset as it should be exported. In a tileset, each tile without a shape of its own gets the
/// shape that it has in the project's levels, where a whole layer may be solid or auto-fitted.
Asset withShapesFromLevels(const Project &project, Asset asset, const Progress &progress = {});

} // namespace hitlab
