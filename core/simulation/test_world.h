#pragma once

#include "core/base/progress.h"
#include "core/export/engine_shapes.h"
#include "core/model/scene.h"

namespace hitlab {

struct WorldSettings {
    double pixelsPerMeter = 32;
    /// Whether the static sprites are merged into loops, as a level that is exported with chains.
    bool mergesGround = false;
    PhysicsEngine engine = PhysicsEngine::Box2D;

    bool operator==(const WorldSettings &) const = default;
};

/// A sprite as a game would make it from the Box2D export.
struct TestBody {
    /// The body's sprite. 0 for the merged ground.
    SpriteId sprite{};
    /// The pivot's place in the world, and degrees clockwise.
    Vec2 position;
    double angle = 0;
    bool isStatic = false;
    /// In pixels from the pivot, scaled and flipped but not turned.
    std::vector<EngineHitbox> hitboxes;
};

/// What the drop test and the walker run in.
struct TestWorld {
    double pixelsPerMeter = 32;
    std::vector<TestBody> bodies;
    /// The floor is its bottom edge, and the walls are its sides.
    Box room;
    /// Warnings about sprites that are left out, or that an export would warn of.
    QStringList warnings;
    PhysicsEngine engine = PhysicsEngine::Box2D;
};

/// Art without hitboxes gets the automatic shape. Only dynamic bodies move.
TestWorld prepareWorld(Scene scene, const WorldSettings &settings, const Progress &progress = {});

} // namespace hitlab
