#pragma once

#include "core/simulation/test_world.h"

namespace hitlab {

/// A simulated platformer character: a box that is driven sideways, does not rotate and has no friction.
struct Walker {
    /// The size is in pixels, and the speed in pixels per second.
    Vec2 size{16, 24};
    double speed = 120;

    bool operator==(const Walker &) const = default;
};

struct Walk {
    /// The paths that the character walked. Each lists the middle of its bottom edge at every tick of one
    /// unbroken run.
    std::vector<Ring> stretches;
    /// The places where a low obstacle stopped the character: one lower than a quarter of the shorter side of
    /// its box. Each place is the position of the box's front bottom corner.
    std::vector<Vec2> catches;
    /// Like `catches`, for obstacles too high to count as snags in the floor (see highestLip()).
    std::vector<Vec2> walls;
    /// The tops of low steps that did not stop the character in Box2D, and so are not in `catches`. They
    /// would still stop a kinematic character.
    std::vector<Vec2> lips;
};

/// Tests the ground for snags by walking a simulated character over it in Box2D, both right and left. It
/// covers every floor of the static bodies that has room for the character.
Walk walkOver(const TestWorld &world, const Walker &walker, const Progress &progress = {});

} // namespace hitlab
