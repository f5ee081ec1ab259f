#pragma once

#include "core/export/flat_asset.h"
#include "core/geometry/pose.h"

namespace hitlab {

/// Applies the pose to every frame's picture, mask, pivot and hitboxes. Each frame's size is its posed
/// bounds, rounded outward. The result is not linked to any file.
Result<FlatAsset> posedAsset(const FlatAsset &asset, const Pose &pose);

/// Returns the sprite's frame with its pose applied, at the size of its posed bounds.
Frame posedFrame(const PosedSprite &sprite);

} // namespace hitlab
