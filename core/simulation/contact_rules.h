#pragma once

#include "core/model/physics.h"
#include <box2d/box2d.h>
#include <set>

namespace hitlab {

/// Combines two bodies' friction and bounce as the chosen physics engine does, and lets bodies through
/// one-way platforms from below.
class ContactRules final : public b2ContactListener
{
public:
    explicit ContactRules(PhysicsEngine engine) : m_engine(engine) {}

    void BeginContact(b2Contact *contact) override;
    void EndContact(b2Contact *contact) override { m_passing.erase(contact); }
    void PreSolve(b2Contact *contact, const b2Manifold * /*oldManifold*/) override
    {
        contact->SetEnabled(!m_passing.contains(contact));
    }

private:
    PhysicsEngine m_engine;
    /// The Box2D contacts (b2Contact) to ignore, because a body is passing through a one-way platform there.
    std::set<const b2Contact *> m_passing;
};

} // namespace hitlab
