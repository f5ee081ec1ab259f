#pragma once

#include "core/model/frame.h"
#include "core/model/kinds.h"

namespace hitlab {

// The properties that a physics engine reads.

/// A hitbox collides with another when each one's mask has a bit of the other's category. Two of one group
/// other than 0 always collide if it is positive, and never if it is negative.
struct CollisionFilter {
    qint64 category = 0;
    qint64 mask = 0;
    qint64 group = 0;

    bool operator==(const CollisionFilter &) const = default;
};

/// What the user has set. Where nothing is, the engine's default holds.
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
    /// Of a frame's body: those of its first solid hitbox, or else its own.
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
/// By its kind's role, unless its property "sensor" or "one_way" says otherwise.
bool isSensor(const Hitbox &hitbox, const KindTable &kinds);

/// By its property "one_way": whether it blocks only from above.
bool isOneWay(const Hitbox &hitbox);

/// "static", "dynamic", "kinematic" and "sensor", in the order of BodyType.
const QStringList &bodyTypeIds();
/// The one type that the drop test and every export give to the frame's body.
BodyType bodyTypeOf(const Frame &frame, const KindTable &kinds);

/// All of Box2D's categories: the Frame::extraMask of a level, whose ground carries every body.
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

/// Of the hitboxes that are no sensors, with a density of 1 where none is set. Overlaps count twice, as in
/// Box2D.
Mass massOf(const Frame &frame, const KindTable &kinds);

} // namespace hitlab
