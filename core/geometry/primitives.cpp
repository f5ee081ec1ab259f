#include "core/geometry/primitives.h"

namespace hitlab {

Vec2 closestOnSegment(Vec2 point, Vec2 from, Vec2 to)
{
    const Vec2 along = to - from;
    const double squaredLength = dot(along, along);
    if (squaredLength == 0)
        return from;
    return from + along * std::clamp(dot(point - from, along) / squaredLength, 0.0, 1.0);
}

std::optional<Vec2> segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    const double sideOfA = cross(d - c, a - c);
    const double sideOfB = cross(d - c, b - c);
    if (sideOfA * sideOfB >= 0 || cross(b - a, c - a) * cross(b - a, d - a) >= 0)
        return std::nullopt;
    return a + (b - a) * (sideOfA / (sideOfA - sideOfB));
}

IntRect IntRect::fromEdges(int left, int top, int right, int bottom)
{
    if (right <= left || bottom <= top)
        return {};
    return {left, top, right - left, bottom - top};
}

IntRect IntRect::intersected(const IntRect &other) const
{
    return fromEdges(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                     std::min(bottom(), other.bottom()));
}

IntRect IntRect::united(const IntRect &other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return fromEdges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                     std::max(bottom(), other.bottom()));
}

Box Box::of(const IntRect &rect)
{
    return between(Vec2::of(rect.topLeft()), Vec2::of(QPoint(rect.right(), rect.bottom())));
}

Box Box::around(std::span<const Vec2> points)
{
    if (points.empty())
        return {};
    Box box = between(points.front(), points.front());
    for (const Vec2 point : points)
        box = box.united({point.x, point.y, point.x, point.y});
    return box;
}

double Box::distanceTo(const Box &other) const
{
    const Box shared = intersected(other);
    return Vec2{std::min(shared.width(), 0.0), std::min(shared.height(), 0.0)}.length();
}

IntRect Box::roundedOutward() const
{
    constexpr double snap = 1e-6;
    // Clamp the coordinates so that each edge, and the distance between two edges, fits in an int.
    const auto whole = [](double value) { return static_cast<int>(std::clamp(value, -1e9, 1e9)); };
    return IntRect::fromEdges(whole(std::floor(left + snap)), whole(std::floor(top + snap)),
                              whole(std::ceil(right - snap)), whole(std::ceil(bottom - snap)));
}

} // namespace hitlab
