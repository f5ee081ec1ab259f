#pragma once

#include "core/model/level.h"

namespace hitlab {

// The functions below return the hitboxes that collide on a map layer, according to its LayerUse. They add
// the layer's properties to each hitbox, and convert its class from the map into a hitbox kind.

/// The hitboxes of one tile, in the tile's pixels.
QList<Hitbox> placedTileShapes(const LevelOutlines &outlines, size_t tile, const TileStance &stance);
/// The hitboxes of an object layer, in the pixels of the level's frame.
QList<Hitbox> placedObjects(const LevelLayer &layer, LayerUse use);

} // namespace hitlab
