#pragma once

#include "core/matching/art_change.h"

namespace hitlab {

/// Moves the pivots of the asset and of its animations as most of their frames have moved, and gives a pivot
/// of its own to each frame that has moved otherwise on a resized canvas. `asset` has the new art, and its
/// frames' own work has been moved.
void followPivots(Asset &asset, const Asset &before, const ArtChange &change);

/// The name that an earlier animation has now. The artist's tag keeps its name. Any other, such as a row of a
/// grid, is known by where most of its frames are. Nothing when it is gone.
std::optional<QString> heirOfAnimation(const QString &name, const Asset &asset, const Asset &before);

} // namespace hitlab
