#pragma once

#include "core/model/level.h"

namespace hitlab {

// The hitboxes that count on a layer, by the layer's use, with the layer's properties and with their classes
// settled.

/// Those of one tile, in the tile's pixels.
QList<Hitbox> placedTileShapes(const LevelOutlines &outlines, size_t tile, const TileStance &stance);
/// An object layer's, in the level's frame.
QList<Hitbox> placedObjects(const LevelLayer &layer, LayerUse use);

} // namespace hitlab
