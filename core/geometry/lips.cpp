#include "core/geometry/lips.h"

#include "core/geometry/box_tree.h"

namespace hitlab {

namespace {

/// The height, in pixels, that a step in the floor must exceed to stop a character. Godot keeps a character
/// 0.08 px above the ground, so it passes over anything lower.
constexpr double lowestLip = 0.08;
/// The steepest slope (rise over run) that counts as a floor. It is a little over 45 degrees.
constexpr double steepestFloor = 1.07;

/// One edge of the ground's outline. Going from `from` to `to`, the solid ground is on the right-hand side.
struct GroundEdge {
    Vec2 from;
    Vec2 to;

    bool isFloor() const
    {
        return to.x > from.x && std::abs(to.y - from.y) <= steepestFloor * (to.x - from.x);
    }
    /// Returns the y of this edge's highest point (its least y) between x = `left` and x = `right`. Part of
    /// the edge must lie in that range.
    double topWithin(double left, double right) const
    {
        const auto yAt = [&](double x) {
            return from.y + (to.y - from.y) * std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0);
        };
        return std::min(yAt(left), yAt(right));
    }
};

class LipFinder
{
public:
    LipFinder(std::span<const Polygon> ground, Vec2 boxSize) : m_size(boxSize), m_highest(highestLip(boxSize))
    {
        std::vector<Box> boxes;
        for (const Polygon &polygon : ground) {
            for (size_t index = 0; index < polygon.ringCount(); ++index) {
                Ring &ring = m_rings.emplace_back(polygon.ring(index));
                wind(ring, index == 0);
                forEachEdge(ring, [&](Vec2 from, Vec2 to) {
                    m_edges.push_back({from, to});
                    boxes.push_back(Box::between(from, to));
                });
            }
        }
        m_tree = BoxTree(boxes);
    }

    std::vector<Vec2> find() const
    {
        std::vector<Vec2> lips;
        for (const Ring &ring : m_rings) {
            for (size_t index = 0; index < ring.size(); ++index) {
                const GroundEdge before{ring[(index + ring.size() - 1) % ring.size()], ring[index]};
                const GroundEdge after{ring[index], ring[(index + 1) % ring.size()]};
                const bool isConvex = cross(before.to - before.from, after.to - after.from) > 0;
                // A corner can stop a box that comes from the left or from the right. Test both directions,
                // because the ground falls away on both sides of a spike.
                const bool dropsLeft = !before.isFloor() && before.from.y > before.to.y;
                const bool dropsRight = !after.isFloor() && after.to.y > after.from.y;
                if (isConvex
                    && ((dropsLeft && stopsBox(ring[index], -1)) || (dropsRight && stopsBox(ring[index], 1))))
                    lips.push_back(ring[index]);
            }
        }
        return lips;
    }

private:
    /// True if the corner would stop a box that slides toward it from `side`. That requires ground for the
    /// box a little below the corner, and room for the box above the corner.
    bool stopsBox(Vec2 corner, int side) const
    {
        const Box under = Box::between(corner + Vec2{side * lowestLip, -m_highest / 2},
                                       corner + Vec2{side * m_size.x, m_highest});
        bool hasFloor = false;
        const bool isCarried = m_tree.anyTouching(under, [&](int index) {
            const GroundEdge &edge = m_edges[index];
            const double depth =
                edge.isFloor() ? edge.topWithin(under.left, under.right) - corner.y : m_highest;
            hasFloor = hasFloor || depth < m_highest;
            return depth <= lowestLip;
        });
        if (isCarried || !hasFloor)
            return false;
        const Box room = Box::between(corner + Vec2{-side * lowestLip, -m_highest / 2},
                                      corner + Vec2{side * m_size.x, -m_size.y});
        return !m_tree.anyTouching(room, [&](int index) { return crosses(m_edges[index], room); });
    }

    /// True if the edge passes through the box. The edge's bounding box must already touch the box, so they
    /// cross unless all of the box's corners are on one side of the edge.
    static bool crosses(const GroundEdge &edge, const Box &box)
    {
        const auto toTheRight = std::ranges::count_if(
            box.corners(), [&](Vec2 corner) { return cross(edge.to - edge.from, corner - edge.from) > 0; });
        return toTheRight % 4 != 0;
    }

    Vec2 m_size;
    double m_highest;
    std::vector<Ring> m_rings;
    std::vector<GroundEdge> m_edges;
    BoxTree m_tree;
};

} // namespace

std::vector<Vec2> findLips(std::span<const Polygon> ground, Vec2 boxSize)
{
    return LipFinder(ground, boxSize).find();
}

} // namespace hitlab
