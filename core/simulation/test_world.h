#pragma once

#include "core/base/progress.h"
#include "core/export/engine_shapes.h"
#include "core/model/scene.h"

namespace hitlab {

struct WorldSettings {
    double pixelsPerMeter = 32;
    /// If true, the static sprites are merged into chain loops, as in a level that is exported with chains.
    bool mergesGround = false;
    PhysicsEngine engine = PhysicsEngine::Box2D;

    bool operator==(const WorldSettings &) const = default;
};

/// The body that a game would create for a sprite from the Box2D export.
struct TestBody {
    /// The id of the sprite that this body stands for. It is 0 for the ground body that is merged from
    /// several sprites.
    SpriteId sprite{};
    /// The pivot's position in the world. `angle` is in degrees, clockwise.
    Vec2 position;
    double angle = 0;
    bool isStatic = false;
    /// The body's shapes, in pixels from the pivot. The sprite's scale and flip are applied, but its rotation
    /// is not.
    std::vector<EngineHitbox> hitboxes;
};

/// The bodies and the room that the drop test and the walk test simulate.
struct TestWorld {
    double pixelsPerMeter = 32;
    std::vector<TestBody> bodies;
    /// The room's bottom edge is the floor, and its sides are the walls.
    Box room;
    /// Warnings about sprites that are left out of the simulation, and the warnings that an export of the
    /// sprites would give.
    QStringList warnings;
    PhysicsEngine engine = PhysicsEngine::Box2D;
};

/// Builds the physics bodies for a scene. Art without hitboxes gets an automatically fitted shape. Only
/// dynamic bodies move.
TestWorld prepareWorld(Scene scene, const WorldSettings &settings, const Progress &progress = {});

} // namespace hitlab
