#pragma once

#include "core/base/xml.h"
#include "core/formats/tiled/tile_objects.h"
#include "core/geometry/affine.h"

namespace hitlab {

// Works out where Tiled draws a tile. Each function returns a transform of the tile's pixels. `tileset` is
// the root XML element of the tile's tileset.

/// The bits of a cell that hold its tile id. The higher bits flip and rotate the tile.
constexpr quint32 cellTileBits = 0x0FFFFFFF;

/// Maps the tile's pixels to those of a tile layer's cell. The tile is aligned to the cell's bottom left
/// corner.
Affine tileToCell(QSize tile, XmlElement tileset, quint32 cell, QSize cellSize);
/// Maps the tile's pixels to the map's, for a tile that is placed as an object.
Affine tileToMap(QSize tile, XmlElement tileset, const PlacedTile &object);

} // namespace hitlab
