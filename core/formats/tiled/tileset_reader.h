#pragma once

#include "core/formats/tiled/tile_images.h"
#include "core/formats/tiled/tiled_project.h"

namespace hitlab {

/// Reads a tileset's tiles as frames, with their shapes and animations. It accepts whatever Tiled loads, and
/// warns wherever it has to guess. `hasOwnFile` means that the tileset is not embedded in a map. If such a
/// tileset's image is missing, an image named after the tileset's file is used instead.
Result<Decoded> readTileset(const TilesetSource &tileset, bool hasOwnFile, TileImages &images,
                            TiledProject &project);

} // namespace hitlab
