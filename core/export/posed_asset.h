#pragma once

#include "core/geometry/pose.h"
#include "core/model/flat_asset.h"

namespace hitlab {

/// Each frame resampled over its posed box, rounded outward, with its mask, pivot and hitboxes to match.
/// The result stands for no file.
Result<FlatAsset> posedAsset(const FlatAsset &asset, const Pose &pose);

} // namespace hitlab
