#pragma once

#include "core/matching/art_change.h"

namespace hitlab {

/// Moves the pivots of the asset and of its animations as most of their frames have moved, and gives a pivot
/// of its own to each frame that has moved otherwise on a resized canvas. `asset` has the new art, and its
/// frames' own work has been moved.
void followPivots(Asset &asset, const Asset &before, const ArtChange &change);

} // namespace hitlab
