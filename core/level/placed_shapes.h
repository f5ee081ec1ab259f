#pragma once

#include "core/model/level.h"

namespace hitlab {

// The hitboxes that collide on a layer, according to its LayerUse, with the layer's properties added and
// their classes resolved to kinds.

/// The hitboxes of one tile, in the tile's pixels.
QList<Hitbox> placedTileShapes(const LevelOutlines &outlines, size_t tile, const TileStance &stance);
/// The hitboxes of an object layer, in the pixels of the level's frame.
QList<Hitbox> placedObjects(const LevelLayer &layer, LayerUse use);

} // namespace hitlab
