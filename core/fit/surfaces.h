#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

// Tidies the outline of a loose object, so that characters can stand on it and it rests firmly on the ground.
// Each mask is trimmed to its solid pixels.

/// Replaces grass, rubble and notches on a horizontal top with one straight edge. Steps and slopes are kept.
BitMask withStraightTops(BitMask mask);
/// Fills the gaps that are too narrow for anything to enter.
BitMask withoutSlits(BitMask mask);
/// Flattens the polygon where it comes near the bottom of the art, so that it rests on the ground. Tips and
/// flat bases stay as they are.
Polygon withFlatBase(const Polygon &polygon, QSize art);

} // namespace hitlab
