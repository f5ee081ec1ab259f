#pragma once

#include "core/fit/fit.h"

namespace hitlab {

/// Fits a box, oriented box, circle or capsule around a trimmed mask. If the options have a tolerance and no
/// `cover`, each side then moves inward by up to the tolerance, where that leaves fewer wrong pixels. In
/// symmetric art, opposite sides move equally.
Shape fitPrimitive(const BitMask &mask, const FitOptions &options);

} // namespace hitlab
