#include "core/simulation/contact_rules.h"
#include "core/simulation/box2d_world.h"

namespace hitlab {

void ContactRules::BeginContact(b2Contact *contact)
{
    const b2Fixture &a = *contact->GetFixtureA();
    const b2Fixture &b = *contact->GetFixtureB();
    if (m_engine != PhysicsEngine::Box2D)
        contact->SetFriction(std::min(a.GetFriction(), b.GetFriction()));
    if (m_engine == PhysicsEngine::Godot)
        contact->SetRestitution(std::min(a.GetRestitution() + b.GetRestitution(), 1.0F));
    if (a.IsSensor() || b.IsSensor())
        return;
    // Let a body pass through a one-way platform unless it lands from above. The contact normal points from
    // fixture A to fixture B, and y points down.
    b2WorldManifold touch;
    contact->GetWorldManifold(&touch);
    constexpr float leastUp = 0.5F;
    const auto isOneWayFixture = [](b2Fixture *fixture) {
        return fixture->GetUserData().pointer == oneWayMark;
    };
    if ((isOneWayFixture(contact->GetFixtureA()) && touch.normal.y > -leastUp)
        || (isOneWayFixture(contact->GetFixtureB()) && touch.normal.y < leastUp))
        m_passing.insert(contact);
}

} // namespace hitlab
