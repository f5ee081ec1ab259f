#pragma once

#include "core/model/physics.h"
#include <box2d/box2d.h>
#include <set>

namespace hitlab {

/// Mixes materials as the chosen engine does, and lets bodies through one-way platforms from below.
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
    /// The contacts of bodies that are on their way through a one-way platform.
    std::set<const b2Contact *> m_passing;
};

} // namespace hitlab
