#pragma once

#include "core/geometry/shape.h"

namespace hitlab {

// Checks for Box2D, which computes in 32-bit floats about the body's origin and aborts if area or inertia
// rounds to zero.

/// True if the area of a convex piece does not round to zero when computed in 32-bit floats. The area is
/// computed as in Box2D 2.3 (used by LÖVE), by summing triangles from the origin. `piece` must run clockwise
/// on screen.
bool hasAreaInFloats(const Ring &piece, Vec2 origin, double pixelsPerMeter);
/// True if the rotational inertia of a body made of these polygons and circles does not round to zero in
/// 32-bit floats. That can happen because Box2D computes the inertia as a small difference between two large
/// sums.
bool hasInertiaInFloats(std::span<const Shape> parts, Vec2 origin);

} // namespace hitlab
