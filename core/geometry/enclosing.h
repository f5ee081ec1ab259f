#pragma once

#include "core/geometry/primitives.h"

namespace hitlab {

/// Returns the convex hull, clockwise on screen and without collinear points.
Ring convexHull(std::vector<Vec2> points);

/// The smallest circle that holds all the points.
Circle smallestCircle(std::vector<Vec2> points);

/// The four corners of the smallest-area rectangle around a convex hull, clockwise on screen.
/// Among equals, an axis-aligned one wins.
Ring smallestRectangle(const Ring &hull);

} // namespace hitlab
