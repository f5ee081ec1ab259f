#pragma once

#include "core/model/scene.h"

namespace hitlab {

/// What a pivot applies to, from the widest scope to the narrowest. A pivot on a single sprite instance is
/// only for trying out poses, and exports ignore it.
enum class PivotScope { Asset, Animation, Frame, Sprite };

/// The narrowest scope that sets a pivot for the frame that the sprite shows. If no scope does, the result is
/// Asset when all frames have the same size and the same pivot in their file, and otherwise Frame.
PivotScope pivotScopeOf(const Scene &scene, const Sprite &sprite);
/// The animation that PivotScope::Animation refers to: the one that the sprite plays, or else one that
/// contains the displayed frame. Empty if there is none.
QString pivotAnimationOf(const Scene &scene, const Sprite &sprite);

/// Sets the pivot of this scope, in frame pixels, or removes it if `pivot` is empty. Pivots of narrower
/// scopes that would override it on the sprite's frame are removed. Sprites and checks are repositioned so
/// that their art stays where it is.
void setPivot(Scene &scene, SpriteId id, PivotScope scope, std::optional<Vec2> pivot);

/// Offsets the pivots that these frames inherit from the asset or an animation. If other frames inherit the
/// same pivot, it stays, and these frames get pivots of their own.
void offsetSharedPivots(Asset &asset, const QList<int> &frames, QPoint offset);

} // namespace hitlab
