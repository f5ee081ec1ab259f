#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

enum class TileShape { Full, Half, Slope, FlatTop, Empty };

/// Replaces the hitboxes of the current kind on the selected tiles with `shape`. A half tile or a slope gets
/// the orientation that fits the art best, or the next orientation if the tile already has that shape.
Document::Change shapeTiles(TileShape shape);

/// Turns the selected tiles into one-way platforms, or back into ordinary solid tiles. A tile that becomes
/// one-way and has no collision shape is first given a flat-topped one.
Document::Change makeTilesOneWay(bool isOneWay);

/// Copies each selected tile, with its shapes and properties, into a sprite of its own, which is exported as
/// one body.
void copyTilesAsProps(Document::State &state);

} // namespace hitlab::edits
