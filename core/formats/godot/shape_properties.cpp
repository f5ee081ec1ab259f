#include "core/formats/godot/shape_properties.h"
#include <numbers>

namespace hitlab::godot {

namespace {

double tidied(double value)
{
    return std::round(value * 1e4) / 1e4;
}

Value tidiedVector(Vec2 vector)
{
    return Value::ofVector({tidied(vector.x), tidied(vector.y)});
}

Value radiansOf(double degrees)
{
    return Value::ofNumber(degrees * std::numbers::pi / 180);
}

} // namespace

QString shapeTypeFor(const Moment &moment, int parent, const Shape &shape)
{
    const QStringList types{"RectangleShape2D", "RectangleShape2D", "CircleShape2D", "CapsuleShape2D",
                            "CollisionPolygon2D"};
    return types[static_cast<qsizetype>(mapped(shape, moment.transform(parent).inverted()).index())];
}

bool isConvexPolygon(const Shape &shape)
{
    Ring ring = asPolygon(shape).outline;
    wind(ring, true);
    for (size_t index = 0; index < ring.size(); ++index) {
        if (bulgeOf(ring[index], ring[(index + 1) % ring.size()], ring[(index + 2) % ring.size()])
            < -onLineTolerance)
            return false;
    }
    return true;
}

bool canTakeShape(const Moment &moment, int node, const Shape &shape)
{
    const QString wanted = shapeTypeFor(moment, moment.scene().node(node).parent, shape);
    const QString present = shapeTypeAt(moment, node);
    return wanted == present
           || (wanted == u"CollisionPolygon2D" && present == u"ConvexPolygonShape2D"
               && isConvexPolygon(shape));
}

QMap<QString, Value> shapeDefaults(const Moment &moment, int node)
{
    const QString type = shapeTypeAt(moment, node);
    const bool isFour = moment.scene().document->isFour;
    QMap<QString, Value> defaults{{"position", Value::ofVector({})},
                                  {"rotation", Value::ofNumber(0)},
                                  {"scale", Value::ofVector({1, 1})}};
    if (type == u"RectangleShape2D")
        defaults[isFour ? "shape:size" : "shape:extents"] =
            Value::ofVector(isFour ? Vec2{20, 20} : Vec2{10, 10});
    if (type == u"CircleShape2D" || type == u"CapsuleShape2D")
        defaults["shape:radius"] = Value::ofNumber(10);
    if (type == u"CapsuleShape2D")
        defaults["shape:height"] = Value::ofNumber(isFour ? 30 : 20);
    if (type.contains(u"Polygon"))
        defaults[type == u"CollisionPolygon2D" ? "polygon" : "shape:points"] = Value::ofPoints({});
    return defaults;
}

QMap<QString, Value> shapeValues(const Moment &moment, int node, const Shape &shape)
{
    const QString type = shapeTypeAt(moment, node);
    if (type.contains(u"Polygon")) {
        Ring points = moment.transform(node).inverted().map(asPolygon(shape).outline);
        for (Vec2 &point : points)
            point = {tidied(point.x), tidied(point.y)};
        return {{type == u"CollisionPolygon2D" ? "polygon" : "shape:points", Value::ofPoints(points)}};
    }
    const bool isFour = moment.scene().document->isFour;
    const OrientedBox place =
        placementOf(mapped(shape, moment.transform(moment.scene().node(node).parent).inverted()));
    QMap<QString, Value> values{{"position", tidiedVector(place.center)}};
    Vec2 scale = moment.value(node, "scale").toVector({1, 1});
    if (scale.x * scale.y == 0 || (type != u"RectangleShape2D" && std::abs(scale.x) != std::abs(scale.y)))
        values["scale"] = Value::ofVector(scale = {1, 1});
    scale = {std::abs(scale.x), std::abs(scale.y)};
    if (type == u"CircleShape2D") {
        values["shape:radius"] = Value::ofNumber(tidied(place.size.x / 2 / scale.x));
        return values;
    }
    // Keep the node's current rotation if the wanted shape can be written without changing it. Note that a
    // Godot capsule always lies along its node's y axis.
    const bool isCapsule = type == u"CapsuleShape2D";
    const double present = moment.value(node, "rotation").toNumber(0) * 180 / std::numbers::pi;
    const auto serves = [&](double angle) { return std::abs(std::remainder(angle - present, 180)) < 1e-3; };
    const bool isAcross = isCapsule ? place.size.x > place.size.y : serves(place.angle + 90);
    if (const double angle = place.angle - (isAcross ? 90 : 0); !serves(angle))
        values["rotation"] = radiansOf(std::remainder(angle, 180));
    const Vec2 size{(isAcross ? place.size.y : place.size.x) / scale.x,
                    (isAcross ? place.size.x : place.size.y) / scale.y};
    if (isCapsule) {
        values["shape:radius"] = Value::ofNumber(tidied(size.x / 2));
        values["shape:height"] = Value::ofNumber(tidied(isFour ? size.y : size.y - size.x));
    } else {
        values[isFour ? "shape:size" : "shape:extents"] = tidiedVector(isFour ? size : size / 2);
    }
    return values;
}

} // namespace hitlab::godot
