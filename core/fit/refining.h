#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

namespace hitlab {

/// Reduces up to a few hundred corners to the goal by merging neighbours, and lets each corner leave the
/// pixel outline for the position that costs least. Then it moves corners from where they help least to where
/// they would help most. It may stop short of the budget when no valid merge is left.
std::vector<Loop> refineLoops(std::vector<Loop> loops, FitCost &cost, const FitGoal &goal,
                              const Progress &progress);

} // namespace hitlab
