#include "core/simulation/drop_test.h"

#include "core/simulation/box2d_world.h"

#include "core/simulation/contact_rules.h"
#include <numbers>
#include <ranges>

namespace hitlab {

namespace {

/// An engine's defaults for the values that the user has not set.
struct EngineHabits {
    double friction = 0.2;
    double density = 1;
    /// In pixels per second squared. Empty means 10 m/s².
    std::optional<double> gravity;
    float linearDamping = 0;
    float angularDamping = 0;

    static EngineHabits of(PhysicsEngine engine)
    {
        if (engine == PhysicsEngine::Godot)
            return {1, 1, 980, 0.1F, 1};
        // In Matter.js, air friction removes 1% of a body's speed in each tick.
        return engine == PhysicsEngine::Matter ? EngineHabits{0.1, 0.001, 1000, 0.6F, 0.6F} : EngineHabits();
    }
};

TestBody withHabits(TestBody body, const EngineHabits &habits)
{
    for (EngineHitbox &one : body.hitboxes) {
        one.physics.friction = one.physics.friction.value_or(habits.friction);
        one.physics.density = one.physics.density.value_or(habits.density);
    }
    return body;
}

} // namespace

struct DropTest::Engine {
    ContactRules rules;
    Box2dWorld world;
    Box room;
    b2Body *walls = nullptr;
    std::vector<std::pair<SpriteId, b2Body *>> moving;
    b2MouseJoint *hand = nullptr;
};

DropTest::DropTest(const TestWorld &world)
    : m_engine(new Engine{ContactRules(world.engine), Box2dWorld(world.pixelsPerMeter), world.room})
{
    const EngineHabits habits = EngineHabits::of(world.engine);
    m_engine->world.engine().SetContactListener(&m_engine->rules);
    if (habits.gravity)
        m_engine->world.engine().SetGravity(m_engine->world.toEngine(Vec2{0, *habits.gravity}));
    for (const TestBody &body : world.bodies) {
        b2Body &made = m_engine->world.add(withHabits(body, habits));
        made.SetLinearDamping(habits.linearDamping);
        made.SetAngularDamping(habits.angularDamping);
        if (!body.isStatic)
            m_engine->moving.emplace_back(body.sprite, &made);
    }
    // Build the floor, walls and ceiling as one Box2D chain loop that keeps bodies inside. Put the ceiling
    // far above the room, so that a thrown body does not reach it.
    const Box &room = world.room;
    const double top = room.top - 4 * (room.width() + room.height()) - world.pixelsPerMeter;
    const double right = std::max(room.right, room.left + world.pixelsPerMeter);
    const EngineHitbox around{
        .filter = {0xFFFF, 0xFFFF},
        .chains = {{{room.left, top}, {room.left, room.bottom}, {right, room.bottom}, {right, top}}}};
    m_engine->walls = &m_engine->world.add(withHabits({.isStatic = true, .hitboxes = {around}}, habits));
}

DropTest::~DropTest() = default;

void DropTest::step()
{
    m_engine->world.step();
    // A body whose filter collides with nothing falls through the floor. Stop it once it is out of sight.
    const Box &room = m_engine->room;
    for (const auto &[sprite, body] : m_engine->moving) {
        if (m_engine->world.toPixels(body->GetPosition()).y > room.bottom + 4 * room.height())
            body->SetAwake(false);
    }
}

void DropTest::pose(Scene &scene) const
{
    for (const auto &[sprite, body] : m_engine->moving) {
        const Sprite own = *scene.project.findSprite(sprite);
        Pose pose = own.pose;
        pose.position = m_engine->world.toPixels(body->GetPosition());
        pose.angle = std::remainder(body->GetAngle() * 180 / std::numbers::pi, 360.0);
        if (checkPose(pose, scene.project.assetOf(own).art->frames[scene.frameIndexOf(own)].art.size()))
            scene.project.editSprite(sprite).pose = pose;
    }
}

bool DropTest::isAtRest() const
{
    return std::ranges::none_of(m_engine->moving, [](const auto &one) { return one.second->IsAwake(); });
}

bool DropTest::grab(Vec2 point)
{
    release();
    const b2Vec2 target = m_engine->world.toEngine(point);
    for (size_t place = m_engine->moving.size(); place-- > 0;) {
        b2Body *body = m_engine->moving[place].second;
        bool isUnder = false;
        for (const b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext())
            isUnder = isUnder || fixture->TestPoint(target);
        if (!isUnder)
            continue;
        b2MouseJointDef hand;
        hand.bodyA = m_engine->walls;
        hand.bodyB = body;
        hand.collideConnected = true;
        hand.target = target;
        hand.maxForce = 1000 * body->GetMass();
        b2LinearStiffness(hand.stiffness, hand.damping, 5, 0.7F, hand.bodyA, hand.bodyB);
        m_engine->hand = static_cast<b2MouseJoint *>(m_engine->world.engine().CreateJoint(&hand));
        body->SetAwake(true);
        return true;
    }
    return false;
}

void DropTest::pull(Vec2 point)
{
    if (m_engine->hand)
        m_engine->hand->SetTarget(m_engine->world.toEngine(point));
}

void DropTest::release()
{
    if (b2MouseJoint *hand = std::exchange(m_engine->hand, nullptr))
        m_engine->world.engine().DestroyJoint(hand);
}

std::optional<Vec2> DropTest::grip() const
{
    return m_engine->hand ? std::optional(m_engine->world.toPixels(m_engine->hand->GetAnchorB()))
                          : std::nullopt;
}

} // namespace hitlab
