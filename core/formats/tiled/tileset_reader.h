#pragma once

#include "core/formats/tiled/tile_images.h"
#include "core/formats/tiled/tiled_project.h"

namespace hitlab {

/// Reads a tileset's tiles as frames, with their shapes and animations. It accepts whatever Tiled loads, and
/// warns wherever it has to guess. With `hasOwnFile`, a missing sheet may be found under the name of the
/// tileset's file.
Result<Decoded> readTileset(const TilesetSource &tileset, bool hasOwnFile, TileImages &images,
                            TiledProject &project);

} // namespace hitlab
