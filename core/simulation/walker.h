#pragma once

#include "core/simulation/test_world.h"

namespace hitlab {

/// A box that does not turn and has no friction, driven sideways as a platformer drives its player.
struct Walker {
    /// The size is in pixels, and the speed in pixels per second.
    Vec2 size{16, 24};
    double speed = 120;

    bool operator==(const Walker &) const = default;
};

struct Walk {
    /// The walker's paths. Each holds the middle of the walker's bottom edge at every tick of one unbroken
    /// run.
    std::vector<Ring> stretches;
    /// The places where an obstacle lower than a quarter of the walker's size stopped it. Each is the
    /// position of the walker's front bottom corner.
    std::vector<Vec2> catches;
    /// Like `catches`, for obstacles higher than a quarter of the walker's size.
    std::vector<Vec2> walls;
    /// The tops of low steps that are not in `catches`. Box2D rode over them, but they stop a kinematic
    /// character.
    std::vector<Vec2> lips;
};

/// Runs the walker in Box2D, to the right and to the left, along every floor of the static bodies that has
/// room for it.
Walk walkOver(const TestWorld &world, const Walker &walker, const Progress &progress = {});

} // namespace hitlab
