#include "core/geometry/separation.h"

#include "core/geometry/shape.h"

#include <limits>

namespace hitlab {
namespace {

/// Tests one axis, and stores it in `best` if its overlap is the smallest so far. Returns false if the axis
/// separates the shapes.
bool overlapsOnAxis(Separation &best, Vec2 axis, Interval a, Interval b, const AxisObserver &observer)
{
    if (b.max - a.min < a.max - b.min) {
        axis = -axis;
        a = {-a.max, -a.min};
        b = {-b.max, -b.min};
    }
    const double depth = a.max - b.min;
    const bool overlapping = depth > touchTolerance;
    if (observer)
        observer({overlapping, axis + Vec2{}, a, b, depth, 0, best.axesTested + 1});
    if (++best.axesTested == 1 || depth < best.depth) {
        best.overlapping = overlapping;
        best.axis = axis + Vec2{}; // Adding zero turns -0 into 0.
        best.shadowA = a;
        best.shadowB = b;
        best.depth = overlapping ? depth : 0;
    }
    return overlapping;
}

double distanceFromVertices(const Ring &vertices, const Ring &outline)
{
    double shortest = std::numeric_limits<double>::infinity();
    for (const Vec2 vertex : vertices)
        shortest = std::min(shortest, distanceToRing(vertex, outline));
    return shortest;
}

} // namespace

Interval shadowOf(const Ring &points, Vec2 axis)
{
    Interval shadow{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    for (const Vec2 point : points) {
        shadow.min = std::min(shadow.min, dot(point, axis));
        shadow.max = std::max(shadow.max, dot(point, axis));
    }
    return shadow;
}

Separation separate(const Ring &convexA, const Ring &convexB, const AxisObserver &observer)
{
    Separation best;
    for (const Ring *ring : {&convexA, &convexB}) {
        for (size_t i = 0; i < ring->size(); ++i) {
            const Vec2 axis = ((*ring)[(i + 1) % ring->size()] - (*ring)[i]).perpendicular().normalized();
            if (!overlapsOnAxis(best, axis, shadowOf(convexA, axis), shadowOf(convexB, axis), observer))
                return best;
        }
    }
    return best;
}

Separation separate(const Box &a, const Box &b, const AxisObserver &observer)
{
    Separation best;
    if (overlapsOnAxis(best, {1, 0}, {a.left, a.right}, {b.left, b.right}, observer))
        overlapsOnAxis(best, {0, 1}, {a.top, a.bottom}, {b.top, b.bottom}, observer);
    best.distance = a.distanceTo(b);
    return best;
}

Separation separate(const Circle &a, const Circle &b, const AxisObserver &observer)
{
    const Vec2 axis = (b.center - a.center).normalized();
    const auto shadow = [axis](const Circle &circle) {
        return Interval{dot(circle.center, axis) - circle.radius, dot(circle.center, axis) + circle.radius};
    };
    Separation best;
    overlapsOnAxis(best, axis, shadow(a), shadow(b), observer);
    best.distance = std::max(0.0, (b.center - a.center).length() - a.radius - b.radius);
    return best;
}

double distanceBetween(const Ring &a, const Ring &b)
{
    return std::min(distanceFromVertices(a, b), distanceFromVertices(b, a));
}

} // namespace hitlab
