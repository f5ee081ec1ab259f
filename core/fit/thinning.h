#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

namespace hitlab {

/// Removes corners and whole rings, the cheapest first, without making rings cross. It moves no corner, so it
/// is quick on outlines of any length. With `cover` or a tolerance, it may leave more corners than the budget
/// allows.
std::vector<Loop> thinLoops(const std::vector<Loop> &loops, const FitCost &cost, const FitGoal &goal,
                            const Progress &progress);

} // namespace hitlab
