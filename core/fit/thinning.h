#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

namespace hitlab {

/// Simplifies the loops by removing corners, or whole loops, starting with those whose removal adds the
/// fewest wrong pixels. Loops never cross, and no corner moves. If `goal` has a tolerance or must cover every
/// pixel, more corners may remain than its budget allows.
std::vector<Loop> thinLoops(const std::vector<Loop> &loops, const FitCost &cost, const FitGoal &goal,
                            const Progress &progress);

} // namespace hitlab
