// Fits a single box, circle or capsule. The enclosing shape is computed from the convex hull; a capsule is
// found by grid search. The shape's sides are then moved in and out for as long as the fit improves (compass
// search).

#include "core/fit/fit_primitive.h"

#include "core/fit/fit_score.h"
#include "core/fit/mirror.h"
#include "core/geometry/separation.h"
#include "core/mask/silhouette.h"

#include <array>
#include <numbers>

namespace hitlab {
namespace {

/// Rounds to thousandths, which keeps a saved shape readable.
double tidyNumber(double value)
{
    return std::round(value * 1000) / 1000 + 0.0;
}

Vec2 tidyPoint(Vec2 point)
{
    return {tidyNumber(point.x), tidyNumber(point.y)};
}

double tidyUpward(double value)
{
    return std::ceil(value * 1000 - 1e-7) / 1000;
}

/// The capsule along this segment that is just thick enough to hold the hull, with rounded numbers.
Capsule capsuleHolding(const Ring &hull, Vec2 from, Vec2 to)
{
    Capsule capsule{tidyPoint(from), tidyPoint(to)};
    for (const Vec2 point : hull)
        capsule.radius =
            std::max(capsule.radius, tidyUpward(distanceToSegment(point, capsule.from, capsule.to)));
    return capsule;
}

/// The smallest capsule around the hull, among a range of directions and radii.
Capsule enclosingCapsule(const Enclosure &enclosure)
{
    const auto areaOf = [](const Capsule &c) {
        return c.radius * (std::numbers::pi * c.radius + 2 * (c.to - c.from).length());
    };
    Capsule best = capsuleHolding(enclosure.hull, enclosure.circle.center, enclosure.circle.center);
    std::vector<Vec2> axes{
        {1, 0}, {0, 1}, (enclosure.orientedBox[1] - enclosure.orientedBox[0]).normalized()};
    axes.push_back(axes.back().perpendicular());
    for (int degrees = 5; degrees < 180; degrees += 5)
        axes.push_back(directionAt(degrees));

    for (const Vec2 axis : axes) {
        const Interval across = shadowOf(enclosure.hull, axis.perpendicular());
        const double middle = (across.min + across.max) / 2;
        for (int step = 0; step <= 12; ++step) {
            const double radius = (across.max - middle) * (1 + step * step / 300.0);
            Interval ends{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
            for (const Vec2 point : enclosure.hull) {
                const double aside = dot(point, axis.perpendicular()) - middle;
                const double slack = std::sqrt(std::max(0.0, radius * radius - aside * aside));
                ends = {std::min(ends.min, dot(point, axis) + slack),
                        std::max(ends.max, dot(point, axis) - slack)};
            }
            const Vec2 base = axis.perpendicular() * middle;
            const Capsule capsule =
                capsuleHolding(enclosure.hull, base + axis * ends.min, base + axis * ends.max);
            // Prefer a horizontal or vertical capsule. A tilted one is chosen only if its area is at least 2%
            // smaller.
            if (areaOf(capsule) < areaOf(best) * (axis.x * axis.y == 0 ? 1 : 0.98))
                best = capsule;
        }
    }
    return best;
}

OrientedBox enclosingOrientedBox(const Enclosure &enclosure)
{
    const Ring &corners = enclosure.orientedBox;
    OrientedBox box{tidyPoint((corners[0] + corners[2]) / 2),
                    {},
                    tidyNumber(std::remainder(degreesOf(corners[1] - corners[0]), 90.0))};
    for (const Vec2 point : box.fromLocal().inverted().map(enclosure.hull))
        box.size = {std::max(box.size.x, tidyUpward(2 * std::abs(point.x))),
                    std::max(box.size.y, tidyUpward(2 * std::abs(point.y)))};
    return box;
}

Shape enclosingShape(const BitMask &mask, FitShape kind)
{
    if (kind == FitShape::Box)
        return Box::of(mask.bounds());
    const Enclosure enclosure = enclose(mask);
    if (kind == FitShape::OrientedBox)
        return enclosingOrientedBox(enclosure);
    if (kind == FitShape::Capsule)
        return enclosingCapsule(enclosure);
    const Capsule round = capsuleHolding(enclosure.hull, enclosure.circle.center, enclosure.circle.center);
    return Circle{round.from, round.radius};
}

/// Moves the shape's left, top, right and bottom sides inward by these amounts. Empty if less than a pixel of
/// width or height is left.
std::optional<Shape> inset(const Shape &shape, const std::array<double, 4> &by)
{
    OrientedBox box = placementOf(shape);
    box.center = tidyPoint(box.fromLocal().map(Vec2{by[0] - by[2], by[1] - by[3]} / 2));
    box.size = tidyPoint(box.size - Vec2{by[0] + by[2], by[1] + by[3]});
    if (std::holds_alternative<Circle>(shape))
        box.size.x = box.size.y = std::max(box.size.x, box.size.y);
    if (std::min(box.size.x, box.size.y) < 1)
        return std::nullopt;
    return std::holds_alternative<OrientedBox>(shape) ? box : placedIn(shape, box);
}

/// Whether these insets keep a shape as symmetric as its art.
bool keepsSymmetry(const Shape &shape, const std::array<double, 4> &by, const Mirrors &mirrors)
{
    const bool isTurned = std::abs(std::remainder(placementOf(shape).angle, 180.0)) > 45;
    return (by[0] == by[2] || !(isTurned ? mirrors.upDown : mirrors.leftRight))
           && (by[1] == by[3] || !(isTurned ? mirrors.leftRight : mirrors.upDown));
}

} // namespace

Shape fitPrimitive(const BitMask &mask, const FitOptions &options)
{
    const Shape enclosing = enclosingShape(mask, options.shape);
    const double tolerance = options.cover ? 0
                                           : std::min<double>(options.tolerance.value_or(0),
                                                              std::max(mask.width(), mask.height()));
    const double finest = options.shape == FitShape::Box ? 1 : 0.25;
    if (tolerance < finest)
        return enclosing;

    const Mirrors mirrors = Mirrors::of(mask);
    Shape best = enclosing;
    qint64 fewest = scoreFit(mask, {&best, 1}).wrong();
    std::array<double, 4> insets{};
    for (double step = std::ldexp(1.0, std::ilogb(tolerance)); step >= finest;) {
        const qint64 before = fewest;
        // Each number encodes a move. The bits of its absolute value select sides (1 left, 2 top, 4 right, 8
        // bottom). A positive number moves those sides inward, and a negative one outward. Combinations are
        // needed because a circle shrinks only if two or four sides move at once.
        for (const int move : {15, 1, 2, 4, 8, 3, 6, 12, 9, 5, 10, -15, -1, -2, -4, -8, -5, -10}) {
            std::array<double, 4> tried = insets;
            for (size_t side = 0; side < 4; ++side)
                tried.at(side) += (std::abs(move) >> side & 1) * (move > 0 ? step : -step);
            const bool allowed = std::ranges::min(tried) >= 0 && std::ranges::max(tried) <= tolerance
                                 && keepsSymmetry(enclosing, tried, mirrors);
            const std::optional<Shape> shape = allowed ? inset(enclosing, tried) : std::nullopt;
            if (const qint64 wrong = shape ? scoreFit(mask, {&*shape, 1}).wrong() : fewest; wrong < fewest)
                std::tie(best, fewest, insets) = std::tie(*shape, wrong, tried);
        }
        step /= fewest == before ? 2 : 1;
    }
    return best;
}

} // namespace hitlab
