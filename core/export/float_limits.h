#pragma once

#include "core/geometry/shape.h"

namespace hitlab {

// Box2D works in 32-bit floats about the body's origin, and aborts when a sum there rounds away.

/// Whether a convex piece, clockwise on screen, keeps an area. Box2D 2.3, as in LÖVE, sums triangles from the
/// origin.
bool hasAreaInFloats(const Ring &piece, Vec2 origin, double pixelsPerMeter);
/// Whether a body of these polygons and circles keeps an inertia, which is the small difference of two large
/// sums.
bool hasInertiaInFloats(std::span<const Shape> parts, Vec2 origin);

} // namespace hitlab
