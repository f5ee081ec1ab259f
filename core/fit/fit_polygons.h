#pragma once

#include "core/fit/fit.h"

namespace hitlab {

// Both take a mask that is trimmed to its solid pixels.

std::vector<Polygon> fitPolygons(const BitMask &mask, const FitOptions &options, const Progress &progress);
/// The exact convex hull unless a budget or a tolerance asks for less.
Polygon fitHull(const BitMask &mask, const FitOptions &options, const Progress &progress);

} // namespace hitlab
