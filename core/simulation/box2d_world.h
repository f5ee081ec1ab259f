#pragma once

#include "core/simulation/test_world.h"

#include <box2d/box2d.h>

namespace hitlab {

// What the drop test and the walker share. Only their sources include it. The engine's y runs down like ours,
// so a ring that is clockwise on screen is counter-clockwise to it.

constexpr float worldTickSeconds = 1.0F / 60;

/// The user data of a one-way fixture.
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
    /// With the iterations that Box2D's manual advises.
    void step() { m_engine.Step(worldTickSeconds, 8, 3); }

private:
    std::vector<b2Vec2> toEngine(const Ring &ring) const;

    double m_pixelsPerMeter;
    b2World m_engine{{0, 10}};
};

} // namespace hitlab
