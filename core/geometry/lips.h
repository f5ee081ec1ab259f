#pragma once

#include "core/geometry/shape.h"

namespace hitlab {

/// Returns the height of the tallest step that counts as a lip (a small snag in the floor) for a character's
/// box of this size. A taller step is a wall.
inline double highestLip(Vec2 boxSize)
{
    return std::min(boxSize.x, boxSize.y) / 4;
}

/// Finds the lips: steps too low to be walls that still stop a box of this size as it slides along the floor,
/// like a kinematic character. Returns the top corner of each. The polygons should not overlap.
std::vector<Vec2> findLips(std::span<const Polygon> ground, Vec2 boxSize);

} // namespace hitlab
