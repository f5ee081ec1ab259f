#pragma once

#include "core/base/result.h"
#include "core/split/piece.h"

// The functions below take a valid polygon. They return rings that run clockwise on screen, add up to the
// polygon exactly, and are the same on each run. They fail only if the polygon has detail too fine for double
// precision.
namespace hitlab {

enum class SplitEffort { Quick, Thorough };

/// Splits the polygon into few convex pieces. The cuts are chosen so that the pieces meet `limits`, where
/// that is possible.
Result<std::vector<Ring>> splitConvex(const Polygon &polygon, const PieceLimits &limits = {},
                                      SplitEffort effort = SplitEffort::Thorough);

/// Splits the polygon into rings without holes, by cutting upward and downward from each hole. The rings may
/// be concave.
Result<std::vector<Ring>> splitAtHoles(const Polygon &polygon);

} // namespace hitlab
