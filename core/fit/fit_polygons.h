#pragma once

#include "core/fit/cell.h"
#include "core/fit/fit.h"

namespace hitlab {

/// How much detail a fit keeps when it has neither a vertex budget nor a tolerance.
enum class Detail {
    /// Keeps every detail that a player would see.
    Visible,
    /// Keeps only what a loose object, such as a crate, needs to collide well. Pixels that touch at a corner
    /// count as one island. Edges stay on the art's straight edges (see Guides) whatever the vertex budget,
    /// even if that leaves more wrong pixels.
    Coarse
};

// The functions below take a mask that is trimmed to its solid pixels, and the frame (`cell`) that it was
// trimmed from.

std::vector<Polygon> fitPolygons(const BitMask &mask, const Cell &cell, const FitOptions &options,
                                 const Progress &progress, Detail detail = Detail::Visible);
/// Fits a convex hull. It is exact unless a vertex budget, a tolerance or Detail::Coarse calls for fewer
/// corners.
Polygon fitHull(const BitMask &mask, const Cell &cell, const FitOptions &options, const Progress &progress,
                Detail detail = Detail::Visible);

} // namespace hitlab
