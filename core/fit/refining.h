#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

namespace hitlab {

/// Simplifies outlines of up to a few hundred corners until they meet `goal`. It merges neighbouring corners,
/// and moves each corner to its best position, even off the pixel outline. Then it removes the least useful
/// corners and adds them where they help most. It may leave more corners than the budget allows if no valid
/// merge remains.
std::vector<Loop> refineLoops(std::vector<Loop> loops, FitCost &cost, const FitGoal &goal,
                              const Progress &progress);

} // namespace hitlab
