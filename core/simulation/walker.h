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
    /// The middle of the walker's sole at each tick, for each stretch that it ran.
    std::vector<Ring> stretches;
    /// The leading corner of its sole, wherever it was stopped by something lower than a quarter of its size.
    std::vector<Vec2> catches;
    /// The leading corner of the walker's sole, wherever something higher than a quarter of its size stopped
    /// it.
    std::vector<Vec2> walls;
    /// The tops of the other low steps: Box2D rode over them, but they stop a kinematic character.
    std::vector<Vec2> lips;
};

/// Runs the walker in Box2D, to the right and to the left, along every floor of the static bodies that has
/// room for it.
Walk walkOver(const TestWorld &world, const Walker &walker, const Progress &progress = {});

} // namespace hitlab
