#pragma once

#include "core/fit/cell.h"
#include "core/fit/fit.h"

namespace hitlab {

/// Fits the simplest shapes that are good enough: a box, a circle, a capsule, a hull, or else polygons.
/// `mask` must be trimmed to its solid pixels, and `cell` is the frame that it was trimmed from.
std::vector<Shape> fitAuto(const BitMask &mask, const Cell &cell, const FitOptions &options,
                           const Progress &progress);

} // namespace hitlab
