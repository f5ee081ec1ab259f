#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

namespace hitlab {

/// Takes a few hundred corners or fewer down to the goal by merging neighbours, and lets every corner
/// leave the pixel outline for wherever it costs least. Then it moves corners from where they do least
/// to where they would do most. It may stop short of the budget when no valid merge is left.
std::vector<Loop> refineLoops(std::vector<Loop> loops, FitCost &cost, const FitGoal &goal,
                              const Progress &progress);

} // namespace hitlab
