#pragma once

#include "core/geometry/shape.h"

namespace hitlab {

// Checks for Box2D, which computes in 32-bit floats about the body's origin and aborts if area or inertia
// rounds to zero.

/// True if a convex piece, clockwise on screen, still has an area in 32-bit floats. Box2D 2.3, as in LÖVE,
/// sums triangles from the origin.
bool hasAreaInFloats(const Ring &piece, Vec2 origin, double pixelsPerMeter);
/// True if a body of these polygons and circles still has an inertia in 32-bit floats. The inertia is the
/// small difference of two large sums.
bool hasInertiaInFloats(std::span<const Shape> parts, Vec2 origin);

} // namespace hitlab
