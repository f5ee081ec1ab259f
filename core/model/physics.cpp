#include "core/model/physics.h"

#include "core/base/text.h"

#include <numbers>

namespace hitlab {

namespace {

template <typename Value>
std::optional<Value> physicsValue(const PropertyMap &properties, const QString &name)
{
    const auto found = properties.constFind(name);
    if (found == properties.constEnd() || !checkPhysicsProperty(name, *found))
        return std::nullopt;
    if constexpr (std::is_same_v<Value, bool>)
        return std::get<bool>(*found);
    else
        return static_cast<Value>(std::get<double>(*found));
}

/// Returns the shape's area, centroid and moment of inertia, as the Mass that it has at a density of 1.
Mass areaOf(const Shape &shape)
{
    const Polygon polygon = asPolygon(shape);
    double area = 0;
    Vec2 moment;
    double inertia = 0;
    for (size_t index = 0; index < polygon.ringCount(); ++index) {
        const double sign = (signedArea(polygon.ring(index)) > 0) == (index == 0) ? 1 : -1;
        forEachEdge(polygon.ring(index), [&](Vec2 from, Vec2 to) {
            const double twice = sign * cross(from, to);
            area += twice / 2;
            moment = moment + (from + to) * (twice / 6);
            inertia += twice * (dot(from, from) + dot(from, to) + dot(to, to)) / 12;
        });
    }
    if (area <= 0)
        return {};
    Mass mass{area, moment / area, inertia - dot(moment, moment) / area};
    if (const std::optional<Capsule> round = asCapsule(shape))
        std::tie(mass.amount, mass.center) = std::pair(
            round->radius * (std::numbers::pi * round->radius + 2 * (round->to - round->from).length()),
            (round->from + round->to) / 2);
    return mass;
}

} // namespace

const QStringList &physicsPropertyNames()
{
    static const QStringList names{"density", "friction", "restitution", "static", "kinematic",
                                   "sensor",  "category", "mask",        "group"};
    return names;
}

Status checkPhysicsProperty(const QString &name, const PropertyValue &value)
{
    const double *number = std::get_if<double>(&value);
    const auto expect = [&](double least, double most, bool isWhole) -> Status {
        if (number && *number >= least && *number <= most && (!isWhole || *number == std::round(*number)))
            return Success{};
        return Error{(isWhole ? Tr::tr("%1 must be a whole number from %2 to %3, not '%4'")
                              : Tr::tr("%1 must be a number from %2 to %3, not '%4'"))
                         .arg(name, countText(static_cast<qint64>(least)),
                              countText(static_cast<qint64>(most)), propertyText(value))};
    };
    if (name == u"density" || name == u"friction" || name == u"restitution")
        return expect(0, 1'000'000, false);
    if (name == u"category" || name == u"mask")
        return expect(0, std::numeric_limits<quint32>::max(), true);
    if (name == u"group")
        return expect(std::numeric_limits<qint16>::min(), std::numeric_limits<qint16>::max(), true);
    if ((name == u"static" || name == u"kinematic" || name == u"sensor")
        && !std::holds_alternative<bool>(value))
        return Error{Tr::tr("%1 must be true or false, not '%2'").arg(name, propertyText(value))};
    return Success{};
}

bool isOneWay(const Hitbox &hitbox)
{
    return hitbox.properties.value("one_way") == PropertyValue(true);
}

Physics Physics::of(const PropertyMap &properties)
{
    if (properties.isEmpty())
        return {};
    return {physicsValue<double>(properties, "density"),     physicsValue<double>(properties, "friction"),
            physicsValue<double>(properties, "restitution"), physicsValue<bool>(properties, "static"),
            physicsValue<bool>(properties, "sensor"),        physicsValue<qint64>(properties, "category"),
            physicsValue<qint64>(properties, "mask"),        physicsValue<qint64>(properties, "group"),
            physicsValue<bool>(properties, "kinematic")};
}

Physics Physics::ofBody(const Frame &frame, const KindTable &kinds)
{
    const auto solid = std::ranges::find_if(
        frame.hitboxes, [&](const Hitbox &hitbox) { return kinds[hitbox.kind].role == Role::Solid; });
    return of(solid == frame.hitboxes.end() ? frame.properties : solid->properties);
}

bool isSensor(const Hitbox &hitbox, const KindTable &kinds)
{
    return physicsValue<bool>(hitbox.properties, "sensor")
        .value_or(kinds[hitbox.kind].role != Role::Solid && !isOneWay(hitbox));
}

const QStringList &bodyTypeIds()
{
    static const QStringList ids{"static", "dynamic", "kinematic", "sensor"};
    return ids;
}

BodyType bodyTypeOf(const Frame &frame, const KindTable &kinds)
{
    const Physics body = Physics::ofBody(frame, kinds);
    const bool blocksNothing =
        std::ranges::all_of(frame.hitboxes, [&](const Hitbox &hitbox) { return isSensor(hitbox, kinds); });
    if (blocksNothing && body.isSensor == true)
        return BodyType::Sensor;
    if (body.isKinematic == true)
        return BodyType::Kinematic;
    // A one-way platform is meant to be stood on, so it stays in place unless the user says otherwise.
    const bool isPlatform =
        frame.usualBody == BodyType::Dynamic && std::ranges::any_of(frame.hitboxes, isOneWay);
    const BodyType type = !body.isStatic ? (isPlatform ? BodyType::Static : frame.usualBody)

                          : *body.isStatic ? BodyType::Static
                                           : BodyType::Dynamic;
    // A dynamic body with no solid hitbox would fall through every floor, so it becomes a sensor.
    return type == BodyType::Dynamic && blocksNothing && !frame.hitboxes.isEmpty() ? BodyType::Sensor : type;
}

CollisionFilter filterOfKind(const QString &kind, const KindTable &kinds)
{
    CollisionFilter filter;
    for (int bit = 0; bit < std::min<qsizetype>(kinds.kinds().size(), filterBits); ++bit) {
        const QString &other = kinds.kinds()[bit].name;
        filter.category |= other == kind ? qint64{1} << bit : 0;
        filter.mask |= kinds.meet(kind, other) ? qint64{1} << bit : 0;
    }
    return filter;
}

Mass massOf(const Frame &frame, const KindTable &kinds)
{
    double total = 0;
    Vec2 moment;
    double inertia = 0;
    for (const Hitbox &hitbox : frame.hitboxes) {
        const Mass area = isSensor(hitbox, kinds) ? Mass{} : areaOf(hitbox.shape);
        const double density = Physics::of(hitbox.properties).density.value_or(1);
        total += area.amount * density;
        moment = moment + area.center * (area.amount * density);
        inertia += density * (area.inertia + area.amount * dot(area.center, area.center));
    }
    return total > 0 ? Mass{total, moment / total, inertia - dot(moment, moment) / total}
                     : Mass{0, frame.pivot()};
}

} // namespace hitlab
