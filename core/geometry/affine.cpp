#include "core/geometry/affine.h"

#include <array>
#include <numbers>

namespace hitlab {

Vec2 directionAt(double degrees)
{
    const double turn = std::fmod(degrees, 360.0);
    const double quarters = std::round(turn / 90);
    const double radians = (turn - quarters * 90) * (std::numbers::pi / 180);

    // Within 45 degrees, ten terms of the Taylor series reach double precision.
    double cosine = 1;
    double sine = 1;
    for (int power = 20; power > 0; power -= 2) {
        cosine = 1 - cosine * radians * radians / (power * (power - 1));
        sine = 1 - sine * radians * radians / (power * (power + 1));
    }

    Vec2 direction{cosine, sine * radians};
    for (int remaining = (static_cast<int>(quarters) + 4) % 4; remaining > 0; --remaining)
        direction = direction.perpendicular();
    return direction;
}

double degreesOf(Vec2 direction)
{
    // Avoid std::atan2: its last digit differs between systems, which would make the exports differ too.
    const double x = std::abs(direction.x);
    const double y = std::abs(direction.y);
    const double slope = x == 0 && y == 0 ? 0 : std::min(x, y) / std::max(x, y);
    const bool isNearDiagonal = slope > std::numbers::sqrt2 - 1;
    const double rest = isNearDiagonal ? (slope - 1) / (slope + 1) : slope;

    // Within 22.5 degrees, this many terms of the Taylor series reach double precision.
    double series = 0;
    for (int power = 45; power > 0; power -= 2)
        series = 1.0 / power - series * rest * rest;
    const double inOctant = (isNearDiagonal ? 45 : 0) + series * rest * (180 / std::numbers::pi);
    const double inQuadrant = y > x ? 90 - inOctant : inOctant;
    const double inHalf = direction.x < 0 ? 180 - inQuadrant : inQuadrant;
    return direction.y < 0 ? -inHalf : inHalf;
}

Affine Affine::rotation(double degrees)
{
    const Vec2 right = directionAt(degrees);
    return {right.x, right.y, -right.y, right.x, 0, 0};
}

Ring Affine::map(const Ring &points) const
{
    Ring mapped(points.size());
    std::ranges::transform(points, mapped.begin(), [this](Vec2 point) { return map(point); });
    return mapped;
}

Box Affine::mapBox(const Box &box) const
{
    const std::array corners{map(box.topLeft()), map(Vec2{box.right, box.top}),
                             map(Vec2{box.right, box.bottom}), map(Vec2{box.left, box.bottom})};
    return Box::around(corners);
}

Affine Affine::inverted() const
{
    const double det = determinant();
    const Affine linear{d / det, -b / det, -c / det, a / det, 0, 0};
    return translation({-tx, -ty}).then(linear);
}

Affine Affine::then(const Affine &next) const
{
    const Vec2 right = next.mapDirection({a, b});
    const Vec2 down = next.mapDirection({c, d});
    const Vec2 origin = next.map(Vec2{tx, ty});
    return {right.x, right.y, down.x, down.y, origin.x, origin.y};
}

} // namespace hitlab
