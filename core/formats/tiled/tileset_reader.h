#pragma once

#include "core/formats/tiled/tile_images.h"
#include "core/formats/tiled/tiled_project.h"

namespace hitlab {

/// The tiles of one tileset as frames, with their shapes and animations. What Tiled loads is read, with a
/// warning for each choice. With `hasOwnFile`, a missing sheet may be found under the name of the tileset's
/// file.
Result<Decoded> readTileset(const TilesetSource &tileset, bool hasOwnFile, TileImages &images,
                            TiledProject &project);

} // namespace hitlab
