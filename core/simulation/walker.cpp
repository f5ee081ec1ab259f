#include "core/simulation/walker.h"

#include "core/geometry/lips.h"
#include "core/geometry/polygon_ops.h"
#include "core/simulation/box2d_world.h"

#include <set>

namespace hitlab {

namespace {

/// A surface counts as a floor if the upward component of its normal is at least this. That allows slopes of
/// a little over 45 degrees.
constexpr float leastFloorNormal = 0.68F;
/// The simulated character counts as stuck after this many ticks at under a fifth of its normal speed.
constexpr int stuckTicks = 3;
constexpr int longestFallTicks = 120;

class FloorFinder final : public b2RayCastCallback
{
public:
    float ReportFixture(b2Fixture *fixture, const b2Vec2 &point, const b2Vec2 &normal,
                        float /*fraction*/) override
    {
        if (fixture->IsSensor() || fixture->GetBody()->GetType() != b2_staticBody)
            return 1;
        if (fixture->GetType() == b2Shape::e_chain)
            chainCrossings.push_back(point.y);
        if (-normal.y >= leastFloorNormal)
            floors.push_back(point);
        return 1;
    }

    /// True if this hit of the downward ray is the underside of solid ground, and not a floor. Box2D reports
    /// a hit both where the ray enters a chain loop and where it leaves, so an underside has an odd number of
    /// hits above it.
    bool isInsideChains(b2Vec2 floor) const
    {
        return std::ranges::count_if(chainCrossings, [floor](float y) { return y < floor.y; }) % 2 == 1;
    }

    std::vector<b2Vec2> floors;
    std::vector<float> chainCrossings;
};

class RoomFinder final : public b2QueryCallback
{
public:
    bool ReportFixture(b2Fixture *fixture) override
    {
        if (!fixture->IsSensor() && fixture->GetBody()->GetType() == b2_staticBody)
            near.insert(fixture);
        return true;
    }

    std::set<b2Fixture *> near;
};

class WalkRun
{
public:
    WalkRun(const TestWorld &world, const Walker &walker)
        : m_world(world.pixelsPerMeter), m_walker(walker), m_room(world.room)
    {
        for (const TestBody &body : world.bodies) {
            if (!body.isStatic)
                continue;
            m_world.add(body);
            const Affine toWorld = Affine::rotation(body.angle).then(Affine::translation(body.position));
            for (const EngineHitbox &one : body.hitboxes) {
                if (!one.isSensor)
                    m_ground.push_back(mapped(one.hitbox.shape, toWorld));
            }
        }
        const EngineHitbox box{
            .parts = {Polygon{Box{-walker.size.x / 2, -walker.size.y, walker.size.x / 2, 0}.corners()}},
            .physics = {.friction = 0},
            .filter = {0xFFFF, 0xFFFF}};
        m_body = &m_world.add({.hitboxes = {box}});
        m_body->SetFixedRotation(true);
        m_body->SetSleepingAllowed(false);
    }

    Walk run(const Progress &progress)
    {
        const auto columns = static_cast<int>(m_room.width() / m_walker.size.x);
        for (const int direction : {1, -1}) {
            m_visited.clear();
            for (int column = 0; column <= columns && !progress.isCancelled(); ++column) {
                progress.report(column + (direction > 0 ? 0 : columns), 2 * qint64{columns});
                for (const Vec2 start : startsAt(direction > 0 ? m_room.left + column * m_walker.size.x
                                                               : m_room.right - column * m_walker.size.x)) {
                    if (!m_visited.contains(cellOf(start)))
                        walkFrom(start, direction);
                }
            }
        }
        for (const Vec2 top : findLips(mergedOutlines(m_ground), m_walker.size)) {
            if (!hasNear(m_walk.catches, top))
                note(m_walk.lips, top);
        }
        return m_walk;
    }

private:
    std::pair<int, int> cellOf(Vec2 sole) const
    {
        const QPoint cell = Vec2{sole.x / m_walker.size.x, sole.y / m_walker.size.y}.pixel();
        return {cell.x(), cell.y()};
    }

    /// Returns a starting position just above each floor at this x.
    std::vector<Vec2> startsAt(double x)
    {
        // Shift x off the pixel grid, so that the ray hits no vertex.
        x += 0.013;
        FloorFinder finder;
        m_world.engine().RayCast(&finder, m_world.toEngine({x, m_room.top - 1}),
                                 m_world.toEngine({x, m_room.bottom + 1}));
        std::erase_if(finder.floors, [&](b2Vec2 floor) { return finder.isInsideChains(floor); });
        std::ranges::sort(finder.floors, {}, &b2Vec2::y);
        std::vector<Vec2> starts;
        for (const b2Vec2 floor : finder.floors) {
            // Start just above the floor. If there is no room there, try higher up, because on a slope a
            // bottom corner of the character's box would be inside the ground.
            for (const double lift : {lip(), lip() + m_walker.size.x * 0.55}) {
                if (const Vec2 start = m_world.toPixels(floor) - Vec2{0, lift};
                    m_visited.contains(cellOf(start)) || hasRoomAt(start)) {
                    starts.push_back(start);
                    break;
                }
            }
        }
        return starts;
    }

    double lip() const { return highestLip(m_walker.size); }

    bool hasRoomAt(Vec2 sole)
    {
        const b2Shape *box = m_body->GetFixtureList()->GetShape();
        const b2Transform place(m_world.toEngine(sole), b2Rot(0));
        b2AABB bounds;
        box->ComputeAABB(&bounds, place, 0);
        RoomFinder finder;
        m_world.engine().QueryAABB(&finder, bounds);
        return std::ranges::none_of(finder.near, [&](const b2Fixture *fixture) {
            for (int child = 0; child < fixture->GetShape()->GetChildCount(); ++child) {
                if (b2TestOverlap(fixture->GetAABB(child), bounds)
                    && b2TestOverlap(box, 0, fixture->GetShape(), child, place,
                                     fixture->GetBody()->GetTransform()))
                    return true;
            }
            return false;
        });
    }

    void moveTo(Vec2 sole)
    {
        m_body->SetTransform(m_world.toEngine(sole), 0);
        m_body->SetLinearVelocity({0, 0});
    }

    bool isOnFloor() const
    {
        for (const b2ContactEdge *edge = m_body->GetContactList(); edge; edge = edge->next) {
            b2WorldManifold manifold;
            edge->contact->GetWorldManifold(&manifold);
            if (edge->contact->IsTouching() && std::abs(manifold.normal.y) >= leastFloorNormal)
                return true;
        }
        return false;
    }

    bool isTouching() const
    {
        for (const b2ContactEdge *edge = m_body->GetContactList(); edge; edge = edge->next) {
            if (edge->contact->IsTouching())
                return true;
        }
        return false;
    }

    /// Moves the simulated character from `start` until it meets a wall, falls a long way, or reaches a floor
    /// that it has already walked in this direction.
    void walkFrom(Vec2 start, int direction)
    {
        moveTo(start);
        Ring stretch;
        std::set<std::pair<int, int>> own{cellOf(start)};
        int stalled = 0;

        for (int falling = 0; falling < longestFallTicks;) {
            const Vec2 before = m_world.toPixels(m_body->GetPosition());
            const bool hasLanded = !stretch.empty();
            m_body->SetLinearVelocity({hasLanded ? m_world.toEngine({direction * m_walker.speed, 0}).x : 0,
                                       m_body->GetLinearVelocity().y});
            m_world.step();
            const Vec2 sole = m_world.toPixels(m_body->GetPosition());
            falling = isTouching() ? 0 : falling + 1;
            if (sole.y > m_room.bottom
                || (falling == 0 && stretch.size() > 1 && m_visited.contains(cellOf(sole))))
                break;
            if (falling == 0 || hasLanded)
                stretch.push_back(sole);
            if (falling == 0)
                own.insert({cellOf(sole), cellOf(sole - Vec2{0, lip()})});
            stalled = hasLanded && (sole.x - before.x) * direction < 0.2 * m_walker.speed * worldTickSeconds
                          ? stalled + 1
                          : 0;

            if (stalled < stuckTicks)
                continue;
            // The character is stuck. The obstacle is a wall if the character does not fit a little further
            // ahead and higher up. That test position is twice as far up as ahead, so that a small step at
            // the foot of a slope is not taken for a wall.
            const Vec2 beyond = sole + Vec2{direction * lip() / 2, -lip()};
            const bool isWall = !hasRoomAt(beyond);
            // Ignore a stop in mid-air. The walker has then fallen into a gap that a player would jump over.
            if (isOnFloor())
                note(isWall ? m_walk.walls : m_walk.catches, sole + Vec2{direction * m_walker.size.x / 2, 0});
            if (isWall)
                break;
            moveTo(beyond);
            stalled = 0;
        }
        m_visited.merge(own);
        if (stretch.size() > 1)
            m_walk.stretches.push_back(stretch);
    }

    bool hasNear(const std::vector<Vec2> &places, Vec2 place) const
    {
        return std::ranges::any_of(places, [&](Vec2 known) { return (known - place).length() < lip(); });
    }

    void note(std::vector<Vec2> &places, Vec2 corner) const
    {
        if (!hasNear(places, corner))
            places.push_back(corner);
    }

    Box2dWorld m_world;
    Walker m_walker;
    Box m_room;
    std::vector<Shape> m_ground;
    b2Body *m_body = nullptr;
    /// The places already walked, on a grid of the walker's size.
    std::set<std::pair<int, int>> m_visited;
    Walk m_walk;
};

} // namespace

Walk walkOver(const TestWorld &world, const Walker &walker, const Progress &progress)
{
    // Enforce a minimum size, because Box2D would merge the corners of a smaller box.
    const double least = 0.05 * world.pixelsPerMeter;
    return WalkRun(world, {{std::max(walker.size.x, least), std::max(walker.size.y, least)}, walker.speed})
        .run(progress);
}

} // namespace hitlab
