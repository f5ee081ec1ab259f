#pragma once

#include "core/model/frame.h"
#include "core/model/kinds.h"

namespace hitlab {

// The properties that a physics engine reads.

/// Two hitboxes collide when each one's mask has a bit of the other's category. If both are in the same
/// non-zero group, they always collide when the group is positive, and never when it is negative.
struct CollisionFilter {
    qint64 category = 0;
    qint64 mask = 0;
    qint64 group = 0;

    bool operator==(const CollisionFilter &) const = default;
};

/// The physics properties that the user has set. For an empty one, the engine's default applies.
struct Physics {
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> restitution;
    std::optional<bool> isStatic;
    std::optional<bool> isSensor;
    std::optional<qint64> category;
    std::optional<qint64> mask;
    std::optional<qint64> group;
    std::optional<bool> isKinematic;

    bool operator==(const Physics &) const = default;

    /// Values that fail checkPhysicsProperty() count as not set.
    static Physics of(const PropertyMap &properties);
    /// The physics of a frame's body: taken from its first solid hitbox, or else from the frame's own
    /// properties.
    static Physics ofBody(const Frame &frame, const KindTable &kinds);

    bool hasFilter() const { return category || mask || group; }
    CollisionFilter over(const CollisionFilter &usual) const
    {
        return {category.value_or(usual.category), mask.value_or(usual.mask), group.value_or(usual.group)};
    }
};

/// "density", "friction", "restitution", "static", "kinematic", "sensor", "category", "mask" and "group".
const QStringList &physicsPropertyNames();
/// Fails when a physics property has a value that no engine takes. Other names pass.
Status checkPhysicsProperty(const QString &name, const PropertyValue &value);
/// True if the hitbox only reports overlaps. Its kind's role decides, unless its property "sensor" or
/// "one_way" says otherwise.
bool isSensor(const Hitbox &hitbox, const KindTable &kinds);

/// True if the hitbox blocks only from above, according to its property "one_way".
bool isOneWay(const Hitbox &hitbox);

/// "static", "dynamic", "kinematic" and "sensor", in the order of BodyType.
const QStringList &bodyTypeIds();
/// The one type that the drop test and every export give to the frame's body.
BodyType bodyTypeOf(const Frame &frame, const KindTable &kinds);

/// A mask of all Box2D categories. A level uses it as Frame::extraMask, so that its ground supports every
/// body.
constexpr qint64 groundMask = 0xFFFF;
/// Filters have this many bits.
constexpr int filterBits = 32;
/// A kind's category is the bit of its place in the table, and its mask has the bits of the kinds that it
/// meets.
CollisionFilter filterOfKind(const QString &kind, const KindTable &kinds);

/// An engine whose rules the drop test can play by.
enum class PhysicsEngine { Box2D, Godot, Matter };

struct Mass {
    /// Density times square pixels.
    double amount = 0;
    /// In frame pixels.
    Vec2 center;
    /// About the centre: density times pixels to the fourth power.
    double inertia = 0;
};

/// The mass of the frame's hitboxes, without sensors. The default density is 1. Overlaps count twice, as in
/// Box2D.
Mass massOf(const Frame &frame, const KindTable &kinds);

} // namespace hitlab
