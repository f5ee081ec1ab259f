#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"
#include "core/fit/mirror.h"

namespace hitlab {

/// Symmetric loops that meet the goal, made from fitted loops that need not be symmetric. Empty when it
/// finds none. Under a tolerance it only mirrors, and the caller checks how far the result strays.
std::vector<Loop> symmetricLoops(const std::vector<Loop> &loops, const Mirrors &mirrors, FitCost &cost,
                                 const FitGoal &goal, const Progress &progress);

} // namespace hitlab
