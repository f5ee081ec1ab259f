#pragma once

#include "core/fit/fit.h"

namespace hitlab {

/// A box, oriented box, circle or capsule around a trimmed mask. With a tolerance and no
/// cover, its sides then move in by up to that much wherever that leaves fewer wrong pixels.
/// Mirrored sides move alike.
Shape fitPrimitive(const BitMask &mask, const FitOptions &options);

} // namespace hitlab
