#pragma once

#include "core/model/scene.h"

namespace hitlab {

/// What a pivot is set for, from the widest to the narrowest. A sprite's own pivot is a pose for experiments,
/// and exports do not use it.
enum class PivotScope { Asset, Animation, Frame, Sprite };

/// The narrowest scope that has a pivot for the frame that the sprite shows; when none has, Asset for frames
/// that are alike in size and in the file's pivot, and else Frame.
PivotScope pivotScopeOf(const Scene &scene, const Sprite &sprite);
/// The animation that PivotScope::Animation means: the playhead's, or else one that has the frame on show.
/// Empty when there is none.
QString pivotAnimationOf(const Scene &scene, const Sprite &sprite);

/// Sets the pivot, in frame pixels, or without one removes it. Narrower pivots that would hide it on the
/// sprite's frame go. The positions of all sprites and checks change so that their art stays where it is.
void setPivot(Scene &scene, SpriteId id, PivotScope scope, std::optional<Vec2> pivot);

/// Moves the pivots that these frames have from the asset or an animation. Where other frames share such a
/// pivot, these frames get pivots of their own.
void offsetSharedPivots(Asset &asset, const QList<int> &frames, QPoint offset);

} // namespace hitlab
