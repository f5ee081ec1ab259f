#include "core/model/hitbox.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace hitlab {

std::vector<Shape> shapesOfKind(const QList<Hitbox> &hitboxes, const QString &kind)
{
    std::vector<Shape> shapes;
    for (const Hitbox &hitbox : hitboxes) {
        if (hitbox.kind == kind)
            shapes.push_back(hitbox.shape);
    }
    return shapes;
}

bool isAutomaticName(const QString &name, const QString &kind)
{
    return name == kind || (name.startsWith(kind + u'_') && name.mid(kind.size() + 1).toInt() > 0);
}

Shape movedBy(const Shape &shape, Vec2 by)
{
    // Move the shape directly. Calling mapped() would recompute angles and sizes, and so add rounding errors.

    const auto polygon = [by](Polygon moved) -> Shape {
        for (size_t i = 0; i < moved.ringCount(); ++i)
            moved.ring(i) = Affine::translation(by).map(moved.ring(i));
        return moved;
    };
    return std::visit(
        Overloaded{[by](const Box &box) -> Shape { return Affine::translation(by).mapBox(box); },
                   [by](const OrientedBox &box) -> Shape {
                       return OrientedBox{box.center + by, box.size, box.angle};
                   },
                   [by](const Circle &circle) -> Shape {
                       return Circle{circle.center + by, circle.radius};
                   },
                   [by](const Capsule &c) -> Shape {
                       return Capsule{c.from + by, c.to + by, c.radius};
                   },
                   polygon},
        shape);
}

Hitbox mapped(Hitbox hitbox, const Affine &matrix)
{
    const Vec2 shift{matrix.tx, matrix.ty};
    hitbox.shape =
        matrix == Affine::translation(shift) ? movedBy(hitbox.shape, shift) : mapped(hitbox.shape, matrix);
    hitbox.line = matrix.map(hitbox.line);
    return hitbox;
}

void appendHitboxes(QList<Hitbox> &hitboxes, const QString &kind, const std::vector<Shape> &shapes)
{
    UniqueNames names;
    for (const Hitbox &hitbox : std::as_const(hitboxes))
        names.claim(hitbox.name);
    for (const Shape &shape : shapes)
        hitboxes.append({names.claim(kind), kind, shape});
}

Status checkShape(const Shape &shape)
{
    if (const auto *polygon = std::get_if<Polygon>(&shape)) {
        for (size_t i = 0; i < polygon->ringCount(); ++i) {
            if (polygon->ring(i).size() < 3)
                return Error{Tr::tr("a ring needs three points or more")};
        }
    } else if (const Vec2 size = placementOf(shape).size; !(size.x > 0 && size.y > 0)) {
        return Error{Tr::tr("its size is not above 0")};
    }
    const Box box = boundsOf(shape);
    if (!(std::max({-box.left, -box.top, box.right, box.bottom}) <= limits::hitboxReach))
        return Error{Tr::tr("it is past the limit of %1 px from the frame's corner")
                         .arg(countText(static_cast<qint64>(limits::hitboxReach)))};
    return Success{};
}

bool isNearlySame(const Shape &one, const Shape &other)
{
    constexpr double tolerance = 0.005;
    const std::optional<Capsule> a = asCapsule(one);
    const std::optional<Capsule> b = asCapsule(other);
    if (a.has_value() != b.has_value() || (a && std::abs(a->radius - b->radius) > tolerance))
        return false;
    const Polygon first = a ? Polygon{{a->from, a->to}} : asPolygon(one);
    const Polygon second = b ? Polygon{{b->from, b->to}} : asPolygon(other);
    const auto liesOn = [](const Ring &points, const Ring &outline) {
        return std::ranges::all_of(points,
                                   [&](Vec2 point) { return distanceToRing(point, outline) < tolerance; });
    };
    return first == second
           || (first.holes == second.holes && liesOn(first.outline, second.outline)
               && liesOn(second.outline, first.outline));
}

} // namespace hitlab
