#pragma once

#include "core/simulation/test_world.h"

#include <memory>

namespace hitlab {

/// Simulates a TestWorld in Box2D, between a floor and two walls.
class DropTest
{
public:
    static constexpr double tickMilliseconds = 1000.0 / 60;

    explicit DropTest(const TestWorld &world);
    ~DropTest();
    Q_DISABLE_COPY_MOVE(DropTest)

    void step();
    /// Copies the bodies' current poses to the sprites of the scene that the world was made from.
    void pose(Scene &scene) const;
    bool isAtRest() const;

    /// Takes hold of the moving body at this point. False when there is none.
    bool grab(Vec2 point);
    void pull(Vec2 point);
    /// Lets go of the held body. It keeps its speed, and so can be thrown.
    void release();
    /// The point at which the body is held. Empty if no body is held.
    std::optional<Vec2> grip() const;

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace hitlab
