#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/hitbox.h"

namespace hitlab {

Json ringToJson(const Ring &ring)
{
    Json::Array points;
    std::ranges::transform(ring, std::back_inserter(points), pointToJson);
    return points;
}

namespace {

Ring ringFromJson(const JsonFields &fields)
{
    Ring ring;
    std::ranges::transform(fields.items(), std::back_inserter(ring), pointFromJson);
    return ring;
}

} // namespace

QString shapeTypeId(const Shape &shape)
{
    static const QStringList ids{"box", "oriented-box", "circle", "capsule", "polygon"};
    return ids[static_cast<qsizetype>(shape.index())];
}

Json pointToJson(Vec2 point)
{
    return Json::Array{point.x, point.y};
}

Vec2 pointFromJson(const JsonFields &fields)
{
    const Json::Array &numbers = fields.json().items();
    if (numbers.size() == 2 && numbers[0].number() && numbers[1].number())
        return {*numbers[0].number(), *numbers[1].number()};
    fields.fail(Tr::tr("it is not a pair of numbers"));
    return {};
}

Json::Object shapeToJson(const Shape &shape)
{
    const auto polygon = [](const Polygon &own) {
        Json::Array holes;
        std::ranges::transform(own.holes, std::back_inserter(holes), ringToJson);
        return Json::Object{{"outline", ringToJson(own.outline)}, {"holes", std::move(holes)}};
    };
    Json::Object members = std::visit(
        Overloaded{[](const Box &box) {
                       return Json::Object{
                           {"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}};
                   },
                   [](const OrientedBox &box) {
                       return Json::Object{{"center", pointToJson(box.center)},
                                           {"width", box.size.x},
                                           {"height", box.size.y},
                                           {"angle", box.angle}};
                   },
                   [](const Circle &circle) {
                       return Json::Object{{"center", pointToJson(circle.center)}, {"radius", circle.radius}};
                   },
                   [](const Capsule &c) {
                       return Json::Object{
                           {"from", pointToJson(c.from)}, {"to", pointToJson(c.to)}, {"radius", c.radius}};
                   },
                   polygon},
        shape);
    members.insert(members.begin(), {"type", shapeTypeId(shape)});
    return members;
}

Shape shapeFromJson(const JsonFields &fields)
{
    const QString type = fields["type"].text();
    Shape shape;
    if (type == u"box") {
        const Vec2 corner{fields["x"].number(), fields["y"].number()};
        shape = Box{corner.x, corner.y, corner.x + fields["width"].number(),
                    corner.y + fields["height"].number()};
        if (std::get<Box>(shape).isEmpty())
            fields.fail(Tr::tr("its size is not above 0"));
    } else if (type == u"oriented-box") {
        shape = OrientedBox{pointFromJson(fields["center"]),
                            {fields["width"].number(), fields["height"].number()},
                            fields["angle"].number()};
    } else if (type == u"circle") {
        shape = Circle{pointFromJson(fields["center"]), fields["radius"].number()};
    } else if (type == u"capsule") {
        shape =
            Capsule{pointFromJson(fields["from"]), pointFromJson(fields["to"]), fields["radius"].number()};
    } else if (type == u"polygon") {
        Polygon polygon{ringFromJson(fields["outline"])};
        std::ranges::transform(fields["holes"].items(), std::back_inserter(polygon.holes), ringFromJson);
        shape = polygon;
    } else {
        fields.fail(Tr::tr("there is no shape of the type '%1'").arg(type));
    }
    if (const Status valid = checkShape(shape); !valid)
        fields.fail(valid.error().message);
    return shape;
}

} // namespace hitlab
