#include "core/formats/godot/scene_shapes.h"
#include "core/base/text.h"
#include "core/geometry/enclosing.h"
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

/// A short name for a shape node. If the node has Godot's default name, its parent's name is used.
QString shortNameOf(const Scene &scene, const Node &node)
{
    static const QRegularExpression usual(
        "^(?:Collision(?:Shape|Polygon)(?:2D)?|Collision|Collider|Shape)([0-9]*)$",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = usual.match(node.name);
    if (!match.hasMatch())
        return node.name;
    const QString parent = node.parent == 0 ? kindOfNode(scene, 0) : scene.node(node.parent).name;
    return match.captured(1).isEmpty() ? parent : QString(parent + u'_' + match.captured(1));
}

/// True if the track turns the shape node `shape`, or its area, on and off.
bool isSwitch(const Scene &scene, const ValueTrack &track, int shape)
{
    return track.node == shape
               ? track.property == u"disabled"
               : track.node == scene.node(shape).parent && track.property.startsWith(u"monitor");
}

bool isTimed(const Scene &scene, int shape)
{
    const auto timesIt = [&](const ValueTrack &track) {
        if (!isSwitch(scene, track, shape))
            return false;
        const auto turnsOn = [&](const Value &value) { return value.toBool(false) != (track.node == shape); };
        const std::vector<Value> &values = track.values();
        const auto on = std::ranges::find_if(values, turnsOn);
        return on != values.end()
               && (on - values.begin() > track.keyAt(0) || !std::all_of(on, values.end(), turnsOn));
    };
    return std::ranges::any_of(scene.clips,
                               [&](const Clip &clip) { return std::ranges::any_of(clip.tracks, timesIt); });
}

bool isByScript(const Scene &scene, const ShapeNode &shape)
{
    const auto isEverKeyed = [&](int node, QStringView property, bool wanted) {
        const auto keysIt = [&](const ValueTrack &track) {
            return track.node == node && track.property.startsWith(property)
                   && std::ranges::any_of(track.values(),
                                          [&](const Value &value) { return value.toBool(false) == wanted; });
        };
        return std::ranges::any_of(
            scene.clips, [&](const Clip &clip) { return std::ranges::any_of(clip.tracks, keysIt); });
    };
    const Moment atRest(scene, {}, 0);
    return (atRest.value(shape.node, "disabled").toBool(false)
            && !isEverKeyed(shape.node, u"disabled", false))
           || (!isAreaOn(atRest, shape) && !isEverKeyed(scene.node(shape.node).parent, u"monitor", true));
}

/// Joins line segments into a ring if they run end to end around one area. Returns an empty ring otherwise.
Ring ringOfSegments(const Ring &ends)
{
    Ring ring;
    for (size_t index = 0; index + 1 < ends.size(); index += 2) {
        if (ends[index + 1] != ends[(index + 2) % ends.size()])
            return {};
        ring.push_back(ends[index]);
    }
    return ring;
}

std::optional<Shape> localShapeAt(const Moment &moment, int node)
{
    // A line has no area, so it is represented as a thin capsule.
    constexpr double lineRadius = 0.25;
    const QString type = shapeTypeAt(moment, node);
    const bool isFour = moment.scene().document->isFour;
    const auto of = [&](const char *name) -> const Value & {
        return moment.value(node, QStringLiteral("shape:") + name);
    };
    const double radius = of("radius").toNumber(10);
    if (type == u"RectangleShape2D") {
        const Vec2 half = of("size").toVector(of("extents").toVector({10, 10}) * 2) / 2;
        return Box::between(-half, half);
    }
    if (type == u"CircleShape2D")
        return Circle{{}, radius};
    if (type == u"CapsuleShape2D") {
        // From Godot 4 on, a capsule's height includes the caps, and an explicit height limits the radius.
        const double half = isFour ? of("height").toNumber(std::max(30.0, 2 * radius)) / 2 - radius
                                   : of("height").toNumber(20) / 2;
        return half > 0 ? Shape(Capsule{{0, -half}, {0, half}, radius})
                        : Shape(Circle{{}, isFour ? radius + half : radius});
    }
    if (type == u"SegmentShape2D")
        return Capsule{of("a").toVector({}), of("b").toVector({0, 10}), lineRadius};
    if (type.endsWith(u"RayShape2D"))
        return Capsule{{}, {0, of("length").toNumber(20)}, lineRadius};
    Ring ring = type == u"CollisionPolygon2D"     ? moment.value(node, "polygon").toPoints()
                : type == u"ConvexPolygonShape2D" ? of("points").toPoints()
                                                  : ringOfSegments(of("segments").toPoints());
    if (ring.size() >= 3)
        return Polygon{std::move(ring)};
    if (!type.isEmpty() && type != u"CollisionPolygon2D")
        moment.scene().files->warn(Tr::tr("the %1 of %2 encloses no area, and is left out")
                                       .arg(type, moment.scene().node(node).path));
    return std::nullopt;
}

} // namespace

std::vector<ShapeNode> shapeNodesOf(const Scene &scene)
{
    std::vector<ShapeNode> shapes;
    QHash<QString, int> uses;
    for (int index = 1; index < scene.nodeCount(); ++index) {
        const Node &node = scene.node(index);
        const Node &parent = scene.node(node.parent);
        if (node.isShape() && node.isInWorld && (parent.isArea() || parent.isBody()))
            ++uses[shapes
                       .emplace_back(ShapeNode{index, shortNameOf(scene, node), kindOfNode(scene, index),
                                               switchesOf(scene, node.parent), isTimed(scene, index)})
                       .name];
    }
    UniqueNames names;
    for (ShapeNode &shape : shapes) {
        const Node &node = scene.node(shape.node);
        shape.isByScript = isByScript(scene, shape);
        shape.name = names.claim(uses[shape.name] > 1 && node.parent != 0
                                     ? QString(scene.node(node.parent).path + u'/' + node.name)
                                     : shape.name);
    }
    return shapes;
}

QString shapeTypeAt(const Moment &moment, int node)
{
    if (moment.scene().node(node).isPolygon())
        return moment.scene().node(node).type;
    const Section *resource = moment.scene().files->resource(moment.value(node, "shape"));
    return resource ? resource->type() : QString();
}

bool isAreaOn(const Moment &moment, const ShapeNode &shape)
{
    const int area = moment.scene().node(shape.node).parent;
    return std::ranges::any_of(
        shape.areaSwitches.isEmpty() ? QStringList{"monitoring", "monitorable"} : shape.areaSwitches,
        [&](const QString &property) { return moment.value(area, property).toBool(true); });
}

bool hasSwitched(const Clip &clip, double time, const Scene &scene, const ShapeNode &shape)
{
    return std::ranges::any_of(clip.tracks, [&](const ValueTrack &track) {
        // Godot 3 shows a discrete track's only key from the start when it seeks, but not when it plays.
        const bool isPending = track.isDiscrete() && track.times().size() == 1 && track.keyAt(time) < 0;
        return isSwitch(scene, track, shape.node) && !isPending && !track.valueAt(time).isNull();
    });
}

std::optional<Shape> shapeAt(const Moment &moment, int node)
{
    const std::optional<Shape> local = localShapeAt(moment, node);
    const Affine transform = moment.transform(node);
    if (!local || !checkShape(*local) || !std::isnormal(transform.determinant())
        || !checkShape(transform.mapBox(boundsOf(*local))))
        return std::nullopt;
    const Shape placed = mapped(*local, transform);
    return checkShape(placed) ? std::optional(placed) : std::nullopt;
}

std::optional<Hitbox> hitboxAt(const Moment &moment, const ShapeNode &shape)
{
    if (!shape.isForcedOn && (moment.value(shape.node, "disabled").toBool(false) || !isAreaOn(moment, shape)))
        return std::nullopt;
    const std::optional<Shape> placed = shapeAt(moment, shape.node);
    if (!placed)
        return std::nullopt;
    Hitbox hitbox{shape.name, shape.kind, *placed};
    if (moment.value(shape.node, "one_way_collision").toBool(false))
        hitbox.properties["one_way"] = true;
    return hitbox;
}

} // namespace hitlab::godot
