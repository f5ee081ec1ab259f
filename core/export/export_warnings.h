#pragma once

#include "core/export/flat_asset.h"
#include "core/fit/fit.h"
#include "core/fit/fit_score.h"

namespace hitlab {

// What an export would get wrong without a word. Each function gives one warning, or none.

/// About automatic shapes that are far from their art. `scores` has an entry for each frame, which is empty
/// for a frame that was not fitted.
QStringList poorFitWarnings(const FlatAsset &asset, std::span<const FitScore> scores,
                            const FitOptions &options);

/// About animations whose frames differ in size and have no pivot, so that their centres stand in for one.
QStringList jumpingPivotWarnings(const FlatAsset &asset);

} // namespace hitlab
