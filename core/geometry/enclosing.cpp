#include "core/geometry/enclosing.h"

#include "core/geometry/affine.h"

#include <random>

namespace hitlab {
namespace {

Circle circleOnDiameter(Vec2 a, Vec2 b)
{
    return {(a + b) / 2, (a - b).length() / 2};
}

Circle circleThrough(Vec2 a, Vec2 b, Vec2 c)
{
    const Vec2 ab = b - a;
    const Vec2 ac = c - a;
    const double divisor = 2 * cross(ab, ac);
    if (divisor == 0) {
        return std::max({circleOnDiameter(a, b), circleOnDiameter(a, c), circleOnDiameter(b, c)},
                        [](const Circle &p, const Circle &q) { return p.radius < q.radius; });
    }
    const Vec2 offset = (ab * dot(ac, ac) - ac * dot(ab, ab)).perpendicular() / divisor;
    return {a + offset, offset.length()};
}

bool encloses(const Circle &circle, Vec2 point)
{
    return (point - circle.center).length() <= circle.radius + 1e-10;
}

} // namespace

Ring convexHull(std::vector<Vec2> points)
{
    std::ranges::sort(points, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3)
        return points;

    // Andrew's monotone chain: the upper side left to right, then the lower side back.
    Ring hull;
    for (int side = 0; side < 2; ++side) {
        const size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2
                   && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Circle smallestCircle(std::vector<Vec2> points)
{
    if (points.empty())
        return {};

    // Shuffle the points, because Welzl's method takes linear time only in random order. std::shuffle is
    // avoided because it differs between libraries.
    std::minstd_rand random(1);
    for (size_t i = points.size(); i > 1; --i)
        std::swap(points[i - 1], points[random() % i]);

    Circle circle{points[0], 0};
    for (size_t i = 1; i < points.size(); ++i) {
        if (encloses(circle, points[i]))
            continue;
        circle = {points[i], 0};
        for (size_t j = 0; j < i; ++j) {
            if (encloses(circle, points[j]))
                continue;
            circle = circleOnDiameter(points[i], points[j]);
            for (size_t k = 0; k < j; ++k) {
                if (!encloses(circle, points[k]))
                    circle = circleThrough(points[i], points[j], points[k]);
            }
        }
    }
    return circle;
}

Ring smallestRectangle(const Ring &hull)
{
    if (hull.empty())
        return {};

    // The smallest rectangle has a side along one of the hull's edges.
    const Box upright = Box::around(hull);
    Ring best = upright.corners();
    double bestArea = upright.width() * upright.height();
    for (size_t i = 0; i < hull.size(); ++i) {
        const Vec2 along = (hull[(i + 1) % hull.size()] - hull[i]).normalized();
        const Affine toEdge{along.x, -along.y, along.y, along.x, 0, 0};
        const Box box = Box::around(toEdge.map(hull));
        const double area = box.width() * box.height();
        if (area < bestArea * (1 - 1e-12)) {
            bestArea = area;
            best = Affine{along.x, along.y, -along.y, along.x, 0, 0}.map(box.corners());
        }
    }
    return best;
}

} // namespace hitlab
