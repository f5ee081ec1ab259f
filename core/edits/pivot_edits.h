#pragma once

#include "core/model/scene.h"

namespace hitlab {

/// What a pivot is set for, from the widest to the narrowest. A sprite's own pivot is a pose for experiments,
/// and exports do not use it.
enum class PivotScope { Asset, Animation, Frame, Sprite };

/// The narrowest scope that sets a pivot for the frame that the sprite shows. If no scope does, the result is
/// Asset when all frames have the same size and the same pivot in their file, and otherwise Frame.
PivotScope pivotScopeOf(const Scene &scene, const Sprite &sprite);
/// The animation that PivotScope::Animation means: the playhead's, or else one that has the frame on show.
/// Empty when there is none.
QString pivotAnimationOf(const Scene &scene, const Sprite &sprite);

/// Sets the pivot of this scope, in frame pixels, or removes it if `pivot` is empty. Pivots of narrower
/// scopes that would override it on the sprite's frame are removed. Sprites and checks are repositioned so
/// that their art stays where it is.
void setPivot(Scene &scene, SpriteId id, PivotScope scope, std::optional<Vec2> pivot);

/// Moves the pivots that these frames have from the asset or an animation. Where other frames share such a
/// pivot, these frames get pivots of their own.
void offsetSharedPivots(Asset &asset, const QList<int> &frames, QPoint offset);

} // namespace hitlab
