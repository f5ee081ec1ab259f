#pragma once

#include "core/export/flat_asset.h"
#include "core/geometry/pose.h"

namespace hitlab {

/// Each frame resampled over its posed box, rounded outward, with its mask, pivot and hitboxes to match.
/// The result stands for no file.
Result<FlatAsset> posedAsset(const FlatAsset &asset, const Pose &pose);

/// The sprite's frame as posed, over its posed box.
Frame posedFrame(const PosedSprite &sprite);

} // namespace hitlab
