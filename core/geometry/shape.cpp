#include "core/geometry/shape.h"

#include "core/base/overloaded.h"

#include <limits>

namespace hitlab {
namespace {

Polygon mappedPolygon(Polygon polygon, const Affine &matrix)
{
    for (size_t i = 0; i < polygon.ringCount(); ++i) {
        polygon.ring(i) = matrix.map(polygon.ring(i));
        // Mirroring reverses the winding, so restore it.
        if (matrix.determinant() < 0)
            std::ranges::reverse(polygon.ring(i));
    }
    return polygon;
}

Shape boxOrOriented(const OrientedBox &box)
{
    return std::fmod(box.angle, 90.0) == 0 ? Shape(Box::around(box.corners())) : box;
}

} // namespace

double signedArea(const Ring &ring)
{
    double twice = 0;
    for (size_t i = 1; i + 1 < ring.size(); ++i)
        twice += cross(ring[i] - ring[0], ring[i + 1] - ring[0]);
    return twice / 2;
}

void wind(Ring &ring, bool clockwise)
{
    if ((signedArea(ring) > 0) != clockwise)
        std::ranges::reverse(ring);
}

double distanceToRing(Vec2 point, const Ring &ring)
{
    double nearest = std::numeric_limits<double>::infinity();
    forEachEdge(ring,
                [&](Vec2 from, Vec2 to) { nearest = std::min(nearest, distanceToSegment(point, from, to)); });
    return nearest;
}

double bulgeOf(Vec2 before, Vec2 corner, Vec2 after)
{
    const double chord = (after - before).length();
    return chord > 0 ? cross(corner - before, after - corner) / chord : 0;
}

Ring withoutStraightCorners(const Ring &ring)
{
    const auto isStraight = [](Vec2 before, Vec2 corner, Vec2 after) {
        return std::abs(bulgeOf(before, corner, after)) <= onLineTolerance;
    };
    Ring kept;
    for (const Vec2 point : ring) {
        while (kept.size() >= 2 && isStraight(kept[kept.size() - 2], kept.back(), point))
            kept.pop_back();
        kept.push_back(point);
    }
    while (kept.size() >= 3) {
        if (isStraight(kept[kept.size() - 2], kept.back(), kept.front()))
            kept.pop_back();
        else if (isStraight(kept.back(), kept.front(), kept[1]))
            kept.erase(kept.begin());
        else
            break;
    }
    return kept;
}

bool ringContains(const Ring &ring, Vec2 point)
{
    bool inside = false;
    forEachEdge(ring, [&](Vec2 a, Vec2 b) {
        if ((a.y > point.y) != (b.y > point.y) && point.x < crossingAt(a, b, point.y))
            inside = !inside;
    });
    return inside;
}

bool contains(const Shape &shape, Vec2 point)
{
    if (const std::optional<Capsule> round = asCapsule(shape))
        return distanceToSegment(point, round->from, round->to) < round->radius;
    const Polygon polygon = asPolygon(shape);
    bool inside = false;
    for (size_t i = 0; i < polygon.ringCount(); ++i)
        inside = inside != ringContains(polygon.ring(i), point);
    return inside;
}

std::optional<Capsule> asCapsule(const Shape &shape)
{
    if (const auto *circle = std::get_if<Circle>(&shape))
        return Capsule{circle->center, circle->center, circle->radius};
    const auto *capsule = std::get_if<Capsule>(&shape);
    return capsule ? std::optional(*capsule) : std::nullopt;
}

Polygon asPolygon(const Shape &shape, int sides)
{
    const auto roundOutline = [&](const auto &) {
        const int sidesPerEnd = sides / 2;
        const Capsule capsule = *asCapsule(shape);
        const double heading = degreesOf(capsule.to - capsule.from);
        Ring ring;
        for (const int end : {0, 1}) {
            for (int i = 0; i < sidesPerEnd + (capsule.from == capsule.to ? 0 : 1); ++i)
                ring.push_back((end == 0 ? capsule.to : capsule.from)
                               + directionAt(heading - 90 + 180 * end + 180.0 * i / sidesPerEnd)
                                     * capsule.radius);
        }
        return Polygon{ring};
    };
    return std::visit(Overloaded{[](const Box &box) { return Polygon{box.corners()}; },
                                 [](const OrientedBox &box) { return Polygon{box.corners()}; },
                                 [](const Polygon &polygon) { return polygon; }, roundOutline},
                      shape);
}

Shape mapped(const Shape &shape, const Affine &matrix)
{
    const Vec2 right = matrix.mapDirection({1, 0});
    const Vec2 down = matrix.mapDirection({0, 1});
    const double scale = right.length();
    const bool keepsAngles = std::abs(scale - down.length()) <= 1e-12 * scale
                             && std::abs(dot(right, down)) <= 1e-12 * scale * scale;
    if (const auto *box = std::get_if<Box>(&shape); box && right.x * right.y == 0 && down.x * down.y == 0)
        return matrix.mapBox(*box);
    if (!keepsAngles || std::holds_alternative<Polygon>(shape))
        return mappedPolygon(asPolygon(shape), matrix);

    if (const auto *circle = std::get_if<Circle>(&shape))
        return Circle{matrix.map(circle->center), circle->radius * scale};
    if (const auto *capsule = std::get_if<Capsule>(&shape))
        return Capsule{matrix.map(capsule->from), matrix.map(capsule->to), capsule->radius * scale};
    const OrientedBox box = placementOf(shape);
    const double angle = degreesOf(right) + (matrix.determinant() < 0 ? -box.angle : box.angle);
    return OrientedBox{matrix.map(box.center), box.size * scale, std::remainder(angle, 180.0) + 0.0};
}

Box boundsOf(const Shape &shape)
{
    if (const std::optional<Capsule> round = asCapsule(shape))
        return Box::between(round->from, round->to).grown(round->radius);
    const Polygon polygon = asPolygon(shape);
    Box box = Box::around(polygon.outline);
    for (const Ring &hole : polygon.holes)
        box = box.united(Box::around(hole));
    return box;
}

int vertexCount(const Shape &shape)
{
    const auto *polygon = std::get_if<Polygon>(&shape);
    if (!polygon)
        return asCapsule(shape) ? 0 : 4;
    size_t count = 0;
    for (size_t i = 0; i < polygon->ringCount(); ++i)
        count += polygon->ring(i).size();
    return static_cast<int>(count);
}

int vertexCount(const std::vector<Shape> &shapes)
{
    int count = 0;
    for (const Shape &shape : shapes)
        count += vertexCount(shape);
    return count;
}

OrientedBox placementOf(const Shape &shape)
{
    if (const auto *box = std::get_if<OrientedBox>(&shape))
        return *box;
    const auto *capsule = std::get_if<Capsule>(&shape);
    if (capsule && capsule->from.x != capsule->to.x && capsule->from.y != capsule->to.y) {
        const Vec2 axis = capsule->to - capsule->from;
        return {(capsule->from + capsule->to) / 2,
                {2 * capsule->radius, axis.length() + 2 * capsule->radius},
                std::remainder(degreesOf(axis) - 90, 180.0)};
    }
    const Box box = boundsOf(shape);
    return {box.center(), {box.width(), box.height()}};
}

Shape placedIn(const Shape &shape, const OrientedBox &placement)
{
    const OrientedBox old = placementOf(shape);
    const Vec2 size = placement.size;
    const auto circle = [&](const Circle &) {
        return Shape(
            Circle{placement.center,
                   (std::abs(size.x - old.size.x) >= std::abs(size.y - old.size.y) ? size.x : size.y) / 2});
    };
    const auto capsule = [&](const Capsule &) {
        const double radius = std::min(size.x, size.y) / 2;
        const Vec2 half = size / 2 - Vec2{radius, radius};
        return Shape(Capsule{placement.fromLocal().map(-half), placement.fromLocal().map(half), radius});
    };
    const auto polygon = [&](const Polygon &own) {
        const auto factor = [](double now, double before) { return before > 0 ? now / before : 1; };
        return Shape(mappedPolygon(
            own, Affine::translation(-old.center)
                     .then(Affine::scaling(factor(size.x, old.size.x), factor(size.y, old.size.y)))
                     .then(placement.fromLocal())));
    };
    return std::visit(
        Overloaded{circle, capsule, polygon, [&](const auto &) { return boxOrOriented(placement); }}, shape);
}

} // namespace hitlab
