#pragma once

#include "core/model/scene.h"

namespace hitlab {

/// What a pivot applies to, from the widest scope to the narrowest. A pivot on a single sprite instance is
/// only for trying out poses, and exports ignore it.
enum class PivotScope { Asset, Animation, Frame, Sprite };

/// Returns where the pivot of the sprite's current frame is set: the narrowest PivotScope that has one. If no
/// scope has one, it returns Asset when all frames have the same size and the same imported pivot, and
/// otherwise Frame.
PivotScope pivotScopeOf(const Scene &scene, const Sprite &sprite);
/// The animation that PivotScope::Animation refers to: the one that the sprite plays, or else one that
/// contains the displayed frame. Empty if there is none.
QString pivotAnimationOf(const Scene &scene, const Sprite &sprite);

/// Sets the pivot, in frame pixels, for the asset, animation, frame or sprite that `scope` selects. An empty
/// `pivot` removes it. More specific pivots that would override the new one on the sprite's frame are
/// removed. Sprites and saved checks are repositioned so that their art does not move.
void setPivot(Scene &scene, SpriteId id, PivotScope scope, std::optional<Vec2> pivot);

/// Moves the pivots of these frames by `offset`, where the frames inherit their pivot from the asset or an
/// animation. If other frames inherit the same pivot, they must not move, so the listed frames get pivots of
/// their own instead.
void offsetSharedPivots(Asset &asset, const QList<int> &frames, QPoint offset);

} // namespace hitlab
