#pragma once

#include "core/formats/tiled/tile_layers.h"
#include "core/import/importer.h"

namespace hitlab {

/// One frame of a map's tile layers, and a Level that says where its tiles and objects are.
/// `tiles` are the map's tilesets. The pivot is the map's origin.
Result<Decoded> composeLevel(const MapLayers &map, const Decoded &tiles, const Source &source);

} // namespace hitlab
