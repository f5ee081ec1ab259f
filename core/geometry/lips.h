#pragma once

#include "core/geometry/shape.h"

namespace hitlab {

/// Anything higher is a wall to a box of this size.
inline double highestLip(Vec2 boxSize)
{
    return std::min(boxSize.x, boxSize.y) / 4;
}

/// The top corner of each step that stops a box of this size which is slid along the floor, as a kinematic
/// character is, and is no wall to it. The polygons should not overlap.
std::vector<Vec2> findLips(std::span<const Polygon> ground, Vec2 boxSize);

} // namespace hitlab
