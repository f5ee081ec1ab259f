#pragma once

#include "core/geometry/affine.h"

#include <optional>
#include <variant>

namespace hitlab {

struct OrientedBox {
    Vec2 center;
    Vec2 size;
    /// Degrees, clockwise on screen.
    double angle = 0;

    bool operator==(const OrientedBox &) const = default;
    /// Maps the box's local coordinates to the space that the box lies in. Local coordinates start at the
    /// box's centre and run along its sides.
    Affine fromLocal() const { return Affine::rotation(angle).then(Affine::translation(center)); }
    Ring corners() const { return fromLocal().map(Box::between(-size / 2, size / 2).corners()); }
};

/// Every point within `radius` of a segment.
struct Capsule {
    Vec2 from;
    Vec2 to;
    double radius = 0;

    bool operator==(const Capsule &) const = default;
};

/// An outline with holes. If its rings cross, a point is inside when an odd number of rings contain it (the
/// even-odd rule).
struct Polygon {
    Ring outline;
    std::vector<Ring> holes;

    bool operator==(const Polygon &) const = default;
    /// The outline is ring 0.
    size_t ringCount() const { return holes.size() + 1; }
    const Ring &ring(size_t index) const { return index == 0 ? outline : holes[index - 1]; }
    Ring &ring(size_t index) { return index == 0 ? outline : holes[index - 1]; }
};

using Shape = std::variant<Box, OrientedBox, Circle, Capsule, Polygon>;

/// Positive when the ring runs clockwise on screen.
double signedArea(const Ring &ring);
/// Makes the ring run clockwise or counter-clockwise on screen, by reversing it if necessary.
void wind(Ring &ring, bool clockwise);
/// The distance from the point to the ring's nearest edge, whether the point is inside or outside.
double distanceToRing(Vec2 point, const Ring &ring);
/// A corner this near to a line, in pixels, lies on it.
constexpr double onLineTolerance = 1e-7;
/// Returns the distance of `corner` from the straight line between the corners before and after it. In a ring
/// that runs clockwise on screen, it is positive for a convex corner and negative for a concave one.
double bulgeOf(Vec2 before, Vec2 corner, Vec2 after);
/// Removes repeated points and points in the middle of a straight stretch. Fewer than 3 points may be left.
Ring withoutStraightCorners(const Ring &ring);
/// True if the point is inside the ring. For a point exactly on an edge, the answer is that for a point a
/// tiny distance to the right of it and below it.
bool ringContains(const Ring &ring, Vec2 point);
bool contains(const Shape &shape, Vec2 point);

/// A circle or a capsule as a Capsule. Empty for a shape with corners.
std::optional<Capsule> asCapsule(const Shape &shape);
/// The shape as a polygon. A round shape gets `sides` edges for a full turn, with the corners on the curve.
/// `sides` must be even.
Polygon asPolygon(const Shape &shape, int sides = 128);
/// Transforms the shape by the matrix. The result is exact, except that a round shape under uneven scale
/// becomes a polygon. A Box may become an OrientedBox.
Shape mapped(const Shape &shape, const Affine &matrix);

Box boundsOf(const Shape &shape);
/// The number of vertices; 0 for a circle or a capsule.
int vertexCount(const Shape &shape);
int vertexCount(const std::vector<Shape> &shapes);

/// Returns the rectangle that is used to move, resize and rotate the shape. For a polygon it is axis-aligned,
/// and for a capsule it lies along the capsule.
OrientedBox placementOf(const Shape &shape);
/// Moves, resizes and rotates the shape to fill `placement`. A rotated Box becomes an OrientedBox. A circle
/// takes its diameter from the side of `placement` that changed more.
Shape placedIn(const Shape &shape, const OrientedBox &placement);

} // namespace hitlab
