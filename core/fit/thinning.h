#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

namespace hitlab {

/// Removes corners, and drops whole rings, the cheapest first, without ever making rings cross. It moves
/// nothing, and so is quick on outlines of any length. Under cover or a tolerance it may stop short of
/// the budget.
std::vector<Loop> thinLoops(const std::vector<Loop> &loops, const FitCost &cost, const FitGoal &goal,
                            const Progress &progress);

} // namespace hitlab
