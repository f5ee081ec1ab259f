#pragma once

#include "core/fit/cell.h"
#include "core/fit/fit.h"

namespace hitlab {

/// How much detail a fit keeps when it has neither a vertex budget nor a tolerance.
enum class Detail {
    /// What a player would see.
    Visible,
    /// What a loose prop needs in order to collide well. Pixels that meet at a corner are one part, and
    /// wrong pixels never outweigh the guides, whatever the budget.
    Coarse
};

// The functions below take a mask that is trimmed to its solid pixels, and the cell that it was trimmed from.

std::vector<Polygon> fitPolygons(const BitMask &mask, const Cell &cell, const FitOptions &options,
                                 const Progress &progress, Detail detail = Detail::Visible);
/// The exact convex hull unless a budget, a tolerance or coarse detail asks for less.
Polygon fitHull(const BitMask &mask, const Cell &cell, const FitOptions &options, const Progress &progress,
                Detail detail = Detail::Visible);

} // namespace hitlab
