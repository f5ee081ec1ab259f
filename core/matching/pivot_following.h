#pragma once

#include "core/matching/art_change.h"

namespace hitlab {

/// Shifts the pivots of the asset and of its animations by the offset that most of their frames have moved. A
/// frame that has moved differently on a resized canvas gets its own pivot. `asset` must already have the new
/// art, and its frames' hitboxes must already have been moved.
void followPivots(Asset &asset, const Asset &before, const ArtChange &change);

/// Returns the name that an animation of the old art has in the new art. Empty if the animation is gone. An
/// animation that the artist named (a tag) keeps its name. Any other, such as a row of a grid, is matched to
/// the animation that now holds most of its frames.
std::optional<QString> heirOfAnimation(const QString &name, const Asset &asset, const Asset &before);

} // namespace hitlab
