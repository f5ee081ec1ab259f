#pragma once

// The only calls into GEOS.

#include "core/geometry/shape.h"

#include <optional>

namespace hitlab {

/// Nothing for a valid polygon. Otherwise a place where a ring crosses itself or another, or where a
/// hole lies outside the outline. Rings may touch each other at single points.
std::optional<Vec2> findFlaw(const Polygon &polygon);
/// Valid polygons that cover what this one does. One that is valid comes back as it is.
std::vector<Polygon> validParts(const Polygon &polygon);

/// Valid polygons that cover what all of the shapes do, without corners that lie on a straight line. Round
/// shapes get `roundSides` corners for a full turn. Coordinates are first rounded to 1/64 px, so that edges
/// which should meet do.
std::vector<Polygon> mergedOutlines(std::span<const Shape> shapes, int roundSides = 24);
/// The intersection of two sets of shapes as valid polygons, rounded as by mergedOutlines().
std::vector<Polygon> commonParts(std::span<const Shape> one, std::span<const Shape> other);

/// Moves the outline outward, or inward by a negative distance. A polygon keeps its sharp corners, and
/// may fall apart. Empty when nothing is left.
std::vector<Shape> grown(const Shape &shape, double distance);

} // namespace hitlab
