#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

enum class TileShape { Full, Half, Slope, FlatTop, Empty };

/// Replaces the hitboxes of the current kind on the selected tiles with `shape`. A half tile or a slope gets
/// the orientation that fits the art best, or the next orientation if the tile already has that shape.
Document::Change shapeTiles(TileShape shape);

/// Makes the selected tiles one-way, or two-way again. A tile without shapes first gets a flat top to stand
/// on.
Document::Change makeTilesOneWay(bool isOneWay);

} // namespace hitlab::edits
