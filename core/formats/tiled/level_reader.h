#pragma once

#include "core/formats/tiled/tile_layers.h"
#include "core/import/importer.h"

namespace hitlab {

/// One frame of a map's tile layers, with the shapes of the placed tiles merged into outlines, kind by kind.
/// `tiles` are the map's tilesets. The pivot is the map's origin.
Result<Decoded> composeLevel(const MapLayers &map, const Decoded &tiles, const Source &source);

} // namespace hitlab
