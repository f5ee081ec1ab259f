#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

// What makes a prop something to stand on, and something that stands. Each mask is trimmed to its solid
// pixels.

/// Grass, rubble and notches on a level top become one straight edge. Steps and slopes stay.
BitMask withStraightTops(BitMask mask);
/// Fills the gaps that are too narrow for anything to enter.
BitMask withoutSlits(BitMask mask);
/// Where the outline comes near the ground at this height, it lies flat on it. Tips and flat bases stay as
/// they are.
Polygon withFlatBase(const Polygon &polygon, QSize art);

} // namespace hitlab
