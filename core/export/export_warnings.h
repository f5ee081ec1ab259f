#pragma once

#include "core/export/flat_asset.h"
#include "core/fit/fit.h"
#include "core/fit/fit_score.h"

namespace hitlab {

// Checks that warn of mistakes which an export would otherwise make silently. Each function returns at most
// one warning.

/// Warns of fitted shapes that match their art poorly. `scores` has an entry for each frame, which is empty
/// for a frame that was not fitted.
QStringList poorFitWarnings(const FlatAsset &asset, std::span<const FitScore> scores,
                            const FitOptions &options);

/// Warns of animations whose frames differ in size and have no pivot. Each frame's centre then serves as its
/// pivot, so the sprite may jump from frame to frame.
QStringList jumpingPivotWarnings(const FlatAsset &asset);

} // namespace hitlab
