#include "core/simulation/box2d_world.h"

#include <numbers>

namespace hitlab {

std::vector<b2Vec2> Box2dWorld::toEngine(const Ring &ring) const
{
    std::vector<b2Vec2> points;
    for (const Vec2 point : ring)
        points.push_back(toEngine(point));
    return points;
}

b2Body &Box2dWorld::add(const TestBody &body)
{
    b2BodyDef definition;
    definition.type = body.isStatic ? b2_staticBody : b2_dynamicBody;
    definition.position = toEngine(body.position);
    definition.angle = static_cast<float>(body.angle * std::numbers::pi / 180);
    b2Body &made = *m_engine.CreateBody(&definition);

    // Set the densities last. Otherwise Box2D would recompute the mass for each new fixture, and abort if the
    // first fixture is small and far from the body's origin.
    std::vector<std::pair<b2Fixture *, float>> densities;
    for (const EngineHitbox &one : body.hitboxes) {
        b2FixtureDef fixture;
        fixture.friction = static_cast<float>(one.physics.friction.value_or(fixture.friction));
        fixture.restitution = static_cast<float>(one.physics.restitution.value_or(0));
        fixture.isSensor = one.isSensor;
        fixture.userData.pointer = isOneWay(one.hitbox) ? oneWayMark : 0;
        fixture.filter.categoryBits = static_cast<uint16>(one.filter.category);
        fixture.filter.maskBits = static_cast<uint16>(one.filter.mask);
        fixture.filter.groupIndex = static_cast<int16>(one.filter.group);
        const auto attach = [&](const b2Shape &shape) {
            fixture.shape = &shape;
            densities.emplace_back(made.CreateFixture(&fixture),
                                   one.isSensor ? 0 : one.physics.density.value_or(1));
        };
        for (const Ring &ring : one.rings()) {
            b2PolygonShape polygon;
            polygon.Set(toEngine(ring).data(), static_cast<int>(ring.size()));
            attach(polygon);
        }
        for (const Circle &own : one.circles()) {
            b2CircleShape circle;
            circle.m_p = toEngine(own.center);
            circle.m_radius = static_cast<float>(own.radius / m_pixelsPerMeter);
            attach(circle);
        }
        for (const Ring &ring : one.chains) {
            b2ChainShape chain;
            chain.CreateLoop(toEngine(ring).data(), static_cast<int>(ring.size()));
            attach(chain);
        }
    }
    for (const auto &[fixture, density] : densities)
        fixture->SetDensity(density);
    made.ResetMassData();
    return made;
}

} // namespace hitlab
