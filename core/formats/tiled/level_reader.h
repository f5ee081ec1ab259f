#pragma once

#include "core/formats/tiled/tile_layers.h"
#include "core/import/importer.h"

namespace hitlab {

/// Draws a map's tile layers into one frame, and builds a Level with the positions of its tiles and objects.
/// `tiles` holds the map's tilesets. The pivot is the map's origin.
Result<Decoded> composeLevel(const MapLayers &map, const Decoded &tiles, const Source &source);

} // namespace hitlab
