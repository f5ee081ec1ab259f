// Simplifies outlines by removing the least important corner again and again (Visvalingam and Whyatt's
// algorithm). Importance is measured in wrong pixels instead of triangle area. A removal that would make
// edges cross is skipped.

#include "core/fit/thinning.h"

#include <array>
#include <queue>

namespace hitlab {
namespace {

/// A spatial grid for finding the points inside a box. It is rebuilt as points are removed, so that each grid
/// cell still holds a few points.
class PointGrid
{
public:
    PointGrid(const Box &bounds, int expected)
        : m_corner(bounds.topLeft()),
          m_cell(std::max(
              2.0, std::sqrt(2 * (bounds.width() + 1) * (bounds.height() + 1) / std::max(expected, 1)))),
          m_size(static_cast<int>(bounds.width() / m_cell) + 1,
                 static_cast<int>(bounds.height() / m_cell) + 1),
          m_cells(size_t{1} * m_size.width() * m_size.height())
    {
    }

    void insert(int id, Vec2 point)
    {
        m_cells[cellOf(point).y() * m_size.width() + cellOf(point).x()].push_back(id);
    }

    template <typename Test>
    bool anyNear(const Box &box, Test test) const
    {
        const QPoint first = cellOf(box.topLeft());
        const QPoint last = cellOf({box.right, box.bottom});
        for (int y = first.y(); y <= last.y(); ++y) {
            for (int x = first.x(); x <= last.x(); ++x) {
                if (std::ranges::any_of(m_cells[y * m_size.width() + x], test))
                    return true;
            }
        }
        return false;
    }

private:
    QPoint cellOf(Vec2 point) const { return ((point - m_corner) / m_cell).pixel(); }

    Vec2 m_corner;
    double m_cell;
    QSize m_size;
    std::vector<std::vector<int>> m_cells;
};

class Thinner
{
public:
    Thinner(const std::vector<Loop> &loops, const FitCost &cost, const FitGoal &goal)
        : m_loops(loops), m_cost(cost), m_goal(goal)
    {
        for (const Loop &loop : loops) {
            const auto first = static_cast<int>(m_nodes.size());
            const auto count = static_cast<int>(loop.corners.size());
            RingState &ring = m_rings.emplace_back(
                RingState{first, count, signedArea(loop.ring()), signedArea(*loop.traced)});
            for (int i = 0; i < count; ++i) {
                m_nodes.push_back({loop.corners[i], first + (i + count - 1) % count, first + (i + 1) % count,
                                   static_cast<int>(m_rings.size()) - 1,
                                   cost.ofEdge(loop.corners[i].at, loop.corners[(i + 1) % count].at)});
                ring.cost += m_nodes.back().edgeCost;
                m_bounds = m_bounds.united(Box::between(loop.corners[i].at, loop.corners[i].at));
            }
            m_count += count;
        }
    }

    std::vector<Loop> run(const Progress &progress)
    {
        // Repeat, because a removal that was blocked in one round may be possible in the next.
        while (!progress.isCancelled() && runRound()) {
        }
        std::vector<Loop> thinned;
        for (size_t i = 0; i < m_rings.size(); ++i) {
            if (m_rings[i].count > 0)
                thinned.push_back({cornersOf(m_rings[i]), m_loops[i].part, m_loops[i].traced});
        }
        return thinned;
    }

private:
    struct Node {
        Corner corner;
        int before = 0;
        int after = 0;
        int ring = 0;
        /// The cost of the edge to the next node.
        double edgeCost = 0;
        /// Incremented when the node's neighbours change; -1 once the node is removed.
        int version = 0;
    };
    struct RingState {
        int node = 0;
        int count = 0;
        double area = 0;
        double tracedArea = 0;
        double cost = 0;
    };
    struct Offer {
        /// The cost per removed corner.
        double cost = 0;
        int node = 0;
        int version = 0;
        bool wholeRing = false;

        bool operator<(const Offer &other) const
        {
            return std::tie(cost, node, wholeRing) > std::tie(other.cost, other.node, other.wholeRing);
        }
    };

    Vec2 at(int node) const { return m_nodes[node].corner.at; }

    std::vector<Corner> cornersOf(const RingState &ring) const
    {
        std::vector<Corner> corners;
        for (int node = ring.node; std::ssize(corners) < ring.count; node = m_nodes[node].after)
            corners.push_back(m_nodes[node].corner);
        return corners;
    }

    /// Returns the cost of removing the whole ring, per corner saved. At most four corners count as saved,
    /// because simplifying the ring could already reduce it to about four.
    static double dropCost(const RingState &ring) { return -ring.cost / std::min(ring.count, 4); }

    void offer(int id)
    {
        const Node &node = m_nodes[id];
        const RingState &ring = m_rings[node.ring];
        if (id == ring.node && !m_goal.tolerance)
            m_offers.push({dropCost(ring), id, node.version, true});
        if (ring.count > 3
            && m_goal.allowsEdge(*m_loops[node.ring].traced, m_nodes[node.before].corner,
                                 m_nodes[node.after].corner)) {
            const Vec2 a = at(node.before);
            const Vec2 c = at(node.after);
            const Vec2 beforeA = at(m_nodes[node.before].before);
            const Vec2 afterC = at(m_nodes[node.after].after);
            const double needles = FitCost::ofCorner(beforeA, a, c) + FitCost::ofCorner(a, c, afterC)
                                   - FitCost::ofCorner(a, at(id), c);
            m_offers.push({m_cost.ofEdge(a, c) - m_nodes[node.before].edgeCost - node.edgeCost + needles, id,
                           node.version});
        }
    }

    /// Removes up to a third of the corners. Returns false if it removed none.
    bool runRound()
    {
        PointGrid grid(m_bounds, m_count);
        m_offers = {};
        for (int id = 0; id < std::ssize(m_nodes); ++id) {
            if (m_nodes[id].version >= 0) {
                grid.insert(id, at(id));
                offer(id);
            }
        }

        const int start = m_count;
        while (!m_offers.empty() && m_count * 3 >= start * 2) {
            const Offer next = m_offers.top();
            m_offers.pop();
            const Node &node = m_nodes[next.node];
            const RingState &ring = m_rings[node.ring];
            if (!(next.cost < FitCost::ruinous / 4)
                || (m_count <= m_goal.budget && next.cost >= m_goal.price))
                break;
            if (node.version != next.version
                || (m_count <= m_goal.budget && !m_goal.isWorth(next.cost, ring.tracedArea)))
                continue;
            if (!next.wholeRing)
                tryRemoving(next.node, grid);
            else if (dropCost(ring) > next.cost)
                m_offers.push({dropCost(ring), next.node, next.version, true});
            else
                tryDropping(node.ring, grid);
        }
        return m_count < start;
    }

    /// Removes the corner unless that would make edges cross. Removing it cuts off a triangle, and any edge
    /// that crossed the new edge would have an end inside that triangle. So it is enough to check that no
    /// other corner lies there.
    void tryRemoving(int id, const PointGrid &grid)
    {
        const Node node = m_nodes[id];
        RingState &ring = m_rings[node.ring];
        const std::array triangle{at(node.before), at(id), at(node.after)};
        const double twiceArea = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const Box box = Box::around(triangle);
        const auto isInTheWay = [&](int other) {
            const Vec2 p = at(other);
            if (m_nodes[other].version < 0 || other == id || other == node.before || other == node.after
                || box.distanceTo({p.x, p.y, p.x, p.y}) > 0)
                return false;
            const auto isInside = [&](size_t side) {
                return cross(triangle.at((side + 1) % 3) - triangle.at(side), p - triangle.at(side))
                           * twiceArea
                       >= 0;
            };
            return isInside(0) && isInside(1) && isInside(2);
        };
        if (ring.count <= 3 || (ring.area - twiceArea / 2) * ring.area <= 0
            || (twiceArea != 0 && grid.anyNear(box, isInTheWay)))
            return;

        Node &before = m_nodes[node.before];
        const double edgeCost = m_cost.ofEdge(triangle[0], triangle[2]);
        ring = {node.before, ring.count - 1, ring.area - twiceArea / 2, ring.tracedArea,
                ring.cost + edgeCost - before.edgeCost - node.edgeCost};
        before.edgeCost = edgeCost;
        before.after = node.after;
        m_nodes[node.after].before = node.before;
        m_nodes[id].version = -1;
        --m_count;
        for (const int neighbour : {node.before, node.after}) {
            ++m_nodes[neighbour].version;
            offer(neighbour);
        }
    }

    void tryDropping(int index, const PointGrid &grid)
    {
        RingState &ring = m_rings[index];
        const Ring points = Loop{cornersOf(ring)}.ring();
        const auto isInside = [&](int other) {
            return m_nodes[other].version >= 0 && m_nodes[other].ring != index
                   && ringContains(points, at(other));
        };
        if (ring.count == m_count || grid.anyNear(Box::around(points), isInside))
            return;
        for (int node = ring.node; m_nodes[node].version >= 0; node = m_nodes[node].after)
            m_nodes[node].version = -1;
        m_count -= std::exchange(ring.count, 0);
    }

    const std::vector<Loop> &m_loops;
    const FitCost &m_cost;
    const FitGoal &m_goal;
    std::vector<Node> m_nodes;
    std::vector<RingState> m_rings;
    Box m_bounds;
    int m_count = 0;
    std::priority_queue<Offer> m_offers;
};

} // namespace

std::vector<Loop> thinLoops(const std::vector<Loop> &loops, const FitCost &cost, const FitGoal &goal,
                            const Progress &progress)
{
    return Thinner(loops, cost, goal).run(progress);
}

} // namespace hitlab
