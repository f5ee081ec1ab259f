#pragma once

#include "core/model/frame.h"
#include "core/model/kinds.h"

namespace hitlab {

// The properties that a physics engine reads.

/// Decides which hitboxes collide, as in Box2D. Two hitboxes collide if each one's `mask` shares a bit with
/// the other's `category`. A shared non-zero `group` overrides that rule: they always collide if it is
/// positive, and never if it is negative.
struct CollisionFilter {
    qint64 category = 0;
    qint64 mask = 0;
    qint64 group = 0;

    bool operator==(const CollisionFilter &) const = default;
};

/// The physics properties that the user has set. For each property left empty, the engine's default applies.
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
    /// Returns the physics properties of a frame's whole body. They come from the frame's first solid hitbox,
    /// or else from the frame's own properties.
    static Physics ofBody(const Frame &frame, const KindTable &kinds);

    bool hasFilter() const { return category || mask || group; }
    CollisionFilter over(const CollisionFilter &usual) const
    {
        return {category.value_or(usual.category), mask.value_or(usual.mask), group.value_or(usual.group)};
    }
};

/// Returns the names of the physics properties: "density", "friction", "restitution", "static", "kinematic",
/// "sensor", "category", "mask" and "group".
const QStringList &physicsPropertyNames();
/// Fails if `name` is a physics property and no engine accepts `value` for it. Always succeeds for other
/// properties.
Status checkPhysicsProperty(const QString &name, const PropertyValue &value);
/// True if the hitbox only reports overlaps and blocks nothing. By default this depends on the Role of its
/// kind. The hitbox's "sensor" and "one_way" properties override that default.
bool isSensor(const Hitbox &hitbox, const KindTable &kinds);

/// True if the hitbox blocks only from above, according to its property "one_way".
bool isOneWay(const Hitbox &hitbox);

/// Returns the text id of each BodyType, in enum order: "static", "dynamic", "kinematic" and "sensor".
const QStringList &bodyTypeIds();
/// Returns the type of the frame's body. The drop test and all exports use this function, so they agree.
BodyType bodyTypeOf(const Frame &frame, const KindTable &kinds);

/// A collision mask with every Box2D category set. A level uses it as Frame::extraMask, so that every body
/// collides with the ground.
constexpr qint64 groundMask = 0xFFFF;
/// The number of bits in a collision filter's category and mask.
constexpr int filterBits = 32;
/// Returns a kind's collision filter. The n-th kind in the table has bit n as its category. Its mask has the
/// bits of the kinds that it collides with.
CollisionFilter filterOfKind(const QString &kind, const KindTable &kinds);

/// A physics engine whose rules the drop test can imitate.
enum class PhysicsEngine { Box2D, Godot, Matter };

struct Mass {
    /// The mass: density times area in square pixels.
    double amount = 0;
    /// The centre of mass, in frame pixels.
    Vec2 center;
    /// The moment of inertia about the centre of mass, in units of density times pixels to the fourth power.
    double inertia = 0;
};

/// Returns the total mass of the frame's hitboxes, not counting sensors. The default density is 1. Where
/// hitboxes overlap, each adds its full mass, as in Box2D.
Mass massOf(const Frame &frame, const KindTable &kinds);

} // namespace hitlab
