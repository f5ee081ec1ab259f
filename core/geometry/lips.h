#pragma once

#include "core/geometry/shape.h"

namespace hitlab {

/// The top corner of each step that stops a box of this size which is slid along the floor, as a kinematic
/// character is, and that is lower than `highest`. The ground is merged outlines.
std::vector<Vec2> findLips(std::span<const Polygon> ground, Vec2 boxSize, double highest);

} // namespace hitlab
