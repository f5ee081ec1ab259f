#pragma once

// Polygon operations. This is the only code that calls the GEOS library.

#include "core/geometry/shape.h"

#include <optional>

namespace hitlab {

/// Returns a point at which the polygon is invalid: where rings cross, or where a hole lies outside the
/// outline. Empty for a valid polygon. Rings may touch each other at single points.
std::optional<Vec2> findFlaw(const Polygon &polygon);
/// Repairs the polygon into valid polygons that cover the same area. A valid polygon is returned unchanged.
std::vector<Polygon> validParts(const Polygon &polygon);

/// Returns the union of the shapes as valid polygons, without collinear corners. Round shapes get
/// `roundSides` corners for a full turn. Coordinates are first rounded to 1/64 px, which closes hairline gaps
/// between edges.
std::vector<Polygon> mergedOutlines(std::span<const Shape> shapes, int roundSides = 24);
/// The intersection of two sets of shapes as valid polygons, rounded as by mergedOutlines().
std::vector<Polygon> commonParts(std::span<const Shape> one, std::span<const Shape> other);

/// Moves the shape's outline outward by `distance`, or inward if it is negative. A polygon keeps its sharp
/// corners, and may split into several. Empty if nothing is left.
std::vector<Shape> grown(const Shape &shape, double distance);

} // namespace hitlab
