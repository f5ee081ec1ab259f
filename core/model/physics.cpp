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

Mass areaOf(const Shape &shape)
{
    if (const std::optional<Capsule> round = asCapsule(shape))
        return {round->radius * (std::numbers::pi * round->radius + 2 * (round->to - round->from).length()),
                (round->from + round->to) / 2};
    const Polygon polygon = asPolygon(shape);
    double area = 0;
    Vec2 moment;
    for (size_t index = 0; index < polygon.ringCount(); ++index) {
        const double sign = (signedArea(polygon.ring(index)) > 0) == (index == 0) ? 1 : -1;
        forEachEdge(polygon.ring(index), [&](Vec2 from, Vec2 to) {
            area += sign * cross(from, to) / 2;
            moment = moment + (from + to) * (sign * cross(from, to) / 6);
        });
    }
    return area > 0 ? Mass{area, moment / area} : Mass{};
}

} // namespace

const QStringList &physicsPropertyNames()
{
    static const QStringList names{"density", "friction", "restitution", "static",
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
    if ((name == u"static" || name == u"sensor") && !std::holds_alternative<bool>(value))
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
            physicsValue<qint64>(properties, "mask"),        physicsValue<qint64>(properties, "group")};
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
    for (const Hitbox &hitbox : frame.hitboxes) {
        const Mass area = isSensor(hitbox, kinds) ? Mass{} : areaOf(hitbox.shape);
        const double amount = area.amount * Physics::of(hitbox.properties).density.value_or(1);
        total += amount;
        moment = moment + area.center * amount;
    }
    return {total, total > 0 ? moment / total : frame.pivot()};
}

} // namespace hitlab
