#pragma once

#include "core/simulation/test_world.h"

#include <box2d/box2d.h>

namespace hitlab {

// The Box2D world that the drop test and the walk test share. Only their source files include this header.
// Its y axis points down, as Hitlab's does, so Box2D sees a ring that is clockwise on screen as
// counter-clockwise.

constexpr float worldTickSeconds = 1.0F / 60;

/// The value in a Box2D fixture's user data that marks it as a one-way platform.
constexpr uintptr_t oneWayMark = 1;

class Box2dWorld
{
public:
    explicit Box2dWorld(double pixelsPerMeter) : m_pixelsPerMeter(pixelsPerMeter) {}

    b2World &engine() { return m_engine; }
    b2Vec2 toEngine(Vec2 pixels) const
    {
        return {static_cast<float>(pixels.x / m_pixelsPerMeter),
                static_cast<float>(pixels.y / m_pixelsPerMeter)};
    }
    Vec2 toPixels(b2Vec2 meters) const { return Vec2{meters.x, meters.y} * m_pixelsPerMeter; }

    b2Body &add(const TestBody &body);
    /// Advances the world by one tick, with the iteration counts that Box2D's manual recommends.
    void step() { m_engine.Step(worldTickSeconds, 8, 3); }

private:
    std::vector<b2Vec2> toEngine(const Ring &ring) const;

    double m_pixelsPerMeter;
    b2World m_engine{{0, 10}};
};

} // namespace hitlab
