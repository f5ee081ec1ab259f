#pragma once

#include "core/export/flat_asset.h"
#include "core/geometry/pose.h"

namespace hitlab {

/// Returns the asset with every frame's picture, mask, pivot and hitboxes transformed by `pose`. Each frame
/// is resized to its transformed bounding box, rounded outward. The result is not linked to any file.
Result<FlatAsset> posedAsset(const FlatAsset &asset, const Pose &pose);

/// Returns the sprite's frame, transformed by the sprite's pose and resized to the transformed bounding box.
Frame posedFrame(const PosedSprite &sprite);

} // namespace hitlab
