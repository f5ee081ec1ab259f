#pragma once

#include "core/base/progress.h"
#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"
#include "core/fit/mirror.h"

namespace hitlab {

/// Makes fitted loops symmetric while meeting the goal. Empty if it finds no such loops. If the goal has a
/// tolerance, it only mirrors the loops, and the caller must check that they stay within the tolerance.
std::vector<Loop> symmetricLoops(const std::vector<Loop> &loops, const Mirrors &mirrors, FitCost &cost,
                                 const FitGoal &goal, const Progress &progress);

} // namespace hitlab
