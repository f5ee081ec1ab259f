#include "core/geometry/shape_overlap.h"

#include "core/geometry/separation.h"

#include <limits>

namespace hitlab {

namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
/// Two edges within this distance are treated as possibly touching. The distance is far larger than any
/// coordinate's rounding error.
constexpr double contactMargin = 1e-6;

bool liesToOneSide(const IndexedShape::Edge &edge, const IndexedShape::Edge &line)
{
    const Vec2 along = line.to - line.from;
    const double margin = contactMargin * (std::abs(along.x) + std::abs(along.y));
    const double one = cross(along, edge.from - line.from);
    const double other = cross(along, edge.to - line.from);
    return std::min(one, other) > margin || std::max(one, other) < -margin;
}

} // namespace

/// Finds a point inside two polygons by cutting the plane into slabs. A slab is a horizontal strip in which
/// no edge ends or crosses another, so one horizontal line is enough to test it. Only two sorts of slab can
/// reveal an overlap and are tested: those where the two outlines meet, and those at a ring that may lie
/// wholly inside the other polygon.
class IndexedShape::SlabScan
{
public:
    SlabScan(const IndexedShape &a, const IndexedShape &b, Vec2 shift, const Box &shared)
        : m_sides{{{a, {}}, {b, shift}}}, m_shared(shared), m_near(shared.grown(contactMargin))
    {
    }

    std::optional<Vec2> findOverlap()
    {
        // Try the first few places where the outlines meet before collecting them all. Outlines can cross
        // millions of times, and the first few crossings nearly always reveal an overlap.
        constexpr size_t fewContacts = 64;
        const bool hasAll = findContacts(fewContacts);
        const std::optional<Vec2> point = scan();
        if (point || hasAll)
            return point;
        findContacts(std::numeric_limits<size_t>::max());
        return scan();
    }

private:
    struct Side {
        const IndexedShape &shape;
        Vec2 shift;

        Edge edge(int index) const { return shape.m_edges[index].translated(shift); }
        template <typename Visit>
        void forEachEdgeIn(const Box &area, Visit visit) const
        {
            shape.m_tree.anyTouching(area.translated(-shift).grown(contactMargin), [&](int index) {
                visit(edge(index));
                return false;
            });
        }
    };

    /// Collects the places where the two outlines touch or cross. Returns false if it stopped early, after
    /// `most` places.
    bool findContacts(size_t most)
    {
        m_suspects.clear();
        const auto note = [&](int ofA, int ofB) {
            const Edge one = m_sides[0].edge(ofA);
            const Edge other = m_sides[1].edge(ofB);
            if (liesToOneSide(one, other) || liesToOneSide(other, one))
                return false;
            const std::optional<Vec2> crossing = segmentsCross(one.from, one.to, other.from, other.to);
            const Box both = Box::between(one.from, one.to).intersected(Box::between(other.from, other.to));
            m_suspects.push_back(crossing ? Interval{crossing->y, crossing->y}
                                          : Interval{both.top, both.bottom});
            return m_suspects.size() == most;
        };
        return !m_sides[0].shape.m_tree.anyPairWithin(m_sides[1].shape.m_tree, m_sides[1].shift,
                                                      contactMargin, note);
    }

    std::optional<Vec2> scan()
    {
        for (const Side &side : m_sides) {
            for (const Vec2 top : side.shape.m_ringTops) {
                if (const Vec2 at = top + side.shift; m_near.distanceTo(Box::between(at, at)) == 0)
                    m_suspects.push_back({at.y, at.y});
            }
        }
        if (m_suspects.empty())
            return std::nullopt;
        std::ranges::sort(m_suspects, {}, &Interval::min);

        // Scan a little above and below each place where the outlines meet, because rounding can leave slabs
        // there that are too thin to show an overlap.
        constexpr double beside = 1e-3;
        const std::vector<double> heights = slabHeights();
        auto suspect = m_suspects.begin();
        for (size_t slab = 0; slab + 1 < heights.size(); ++slab) {
            while (suspect != m_suspects.end() && suspect->max + beside < heights[slab])
                ++suspect;
            if (suspect == m_suspects.end())
                break;
            if (suspect->min - beside > heights[slab + 1]
                || heights[slab + 1] - heights[slab] <= touchTolerance)
                continue;
            if (const std::optional<Vec2> point = overlapAt((heights[slab] + heights[slab + 1]) / 2))
                return point;
        }
        return std::nullopt;
    }

    std::vector<double> slabHeights() const
    {
        std::vector<double> heights{m_shared.top, m_shared.bottom};
        const auto add = [&](double y) {
            if (y > m_shared.top && y < m_shared.bottom)
                heights.push_back(y);
        };
        for (const Side &side : m_sides)
            side.forEachEdgeIn(m_shared, [&](const Edge &edge) { add(edge.from.y); });
        for (const Interval &suspect : m_suspects)
            add(suspect.min);
        std::ranges::sort(heights);
        return heights;
    }

    /// The x coordinates at which the horizontal line at `y` enters and leaves a polygon, in pairs. They are
    /// clamped to the box that the two shapes share.
    std::vector<double> crossingsAt(const Side &side, double y) const
    {
        std::vector<double> xs;
        bool startsInside = false;
        side.forEachEdgeIn({-unbounded, y, m_near.right, y}, [&](const Edge &edge) {
            if ((edge.from.y > y) == (edge.to.y > y))
                return;
            if (const double x = crossingAt(edge.from, edge.to, y); x < m_near.left)
                startsInside = !startsInside;
            else if (x < m_near.right)
                xs.push_back(x);
        });
        if (startsInside)
            xs.push_back(m_near.left);
        if (xs.size() % 2 == 1)
            xs.push_back(m_near.right);
        std::ranges::sort(xs);
        return xs;
    }

    std::optional<Vec2> overlapAt(double y) const
    {
        const std::vector<double> inA = crossingsAt(m_sides[0], y);
        const std::vector<double> inB = crossingsAt(m_sides[1], y);
        for (size_t i = 0, j = 0; i + 1 < inA.size() && j + 1 < inB.size();
             (inA[i + 1] < inB[j + 1] ? i : j) += 2) {
            const double left = std::max(inA[i], inB[j]);
            const double right = std::min(inA[i + 1], inB[j + 1]);
            if (right - left > touchTolerance)
                return Vec2{(left + right) / 2, y};
        }
        return std::nullopt;
    }

    std::array<Side, 2> m_sides;
    Box m_shared;
    Box m_near;
    /// The y ranges to scan for an overlap: where the outlines meet, and at the top of each ring.
    std::vector<Interval> m_suspects;
};

IndexedShape::IndexedShape(const Shape &shape)
{
    if (const std::optional<Capsule> round = asCapsule(shape)) {
        m_edges.push_back({round->from, round->to});
        m_radius = round->radius;
        m_isRound = true;
    } else {
        const Polygon polygon = asPolygon(shape);
        for (size_t i = 0; i < polygon.ringCount(); ++i) {
            const Ring &ring = polygon.ring(i);
            forEachEdge(ring, [&](Vec2 from, Vec2 to) { m_edges.push_back({from, to}); });
            if (!ring.empty())
                m_ringTops.push_back(*std::ranges::min_element(ring, {}, &Vec2::y));
        }
    }
    std::vector<Box> boxes(m_edges.size());
    std::ranges::transform(m_edges, boxes.begin(),
                           [](const Edge &edge) { return Box::between(edge.from, edge.to); });
    m_tree = BoxTree(boxes, m_ringTops.size() == 1 ? BoxTree::Order::AlongALine : BoxTree::Order::Any);
}

bool IndexedShape::contains(Vec2 point) const
{
    if (m_isRound)
        return distanceToSegment(point, m_edges.front().from, m_edges.front().to) < m_radius;
    bool isInside = false;
    m_tree.anyTouching({point.x - contactMargin, point.y, unbounded, point.y}, [&](int index) {
        const auto &[from, to] = m_edges[index];
        if ((from.y > point.y) != (to.y > point.y) && point.x < crossingAt(from, to, point.y))
            isInside = !isInside;
        return false;
    });
    return isInside;
}

std::optional<IndexedShape::Edge> IndexedShape::shortestLink(const IndexedShape &other, Vec2 shift,
                                                             double reach) const
{
    std::optional<Edge> best;
    const auto consider = [&](Vec2 own, Vec2 theirs) {
        if (dot(theirs - own, theirs - own) < reach * reach) {
            best = {own, theirs};
            reach = (theirs - own).length();
        }
    };
    m_tree.anyPairWithin(other.m_tree, shift, reach, [&](int own, int theirs) {
        const Edge &one = m_edges[own];
        const Edge two = other.m_edges[theirs].translated(shift);
        if (const std::optional<Vec2> crossing = segmentsCross(one.from, one.to, two.from, two.to))
            consider(*crossing, *crossing);
        for (const Vec2 end : {one.from, one.to})
            consider(end, closestOnSegment(end, two.from, two.to));
        for (const Vec2 end : {two.from, two.to})
            consider(closestOnSegment(end, one.from, one.to), end);
        return reach == 0;
    });
    return best;
}

std::optional<Vec2> IndexedShape::findOverlap(const IndexedShape &other, Vec2 shift) const
{
    const Box shared = bounds().intersected(other.bounds().translated(shift));
    if (shared.isEmpty())
        return std::nullopt;
    if (!m_isRound && !other.m_isRound)
        return SlabScan(*this, other, shift, shared).findOverlap();

    if (m_isRound && other.contains(m_edges.front().from - shift))
        return m_edges.front().from;
    if (other.m_isRound && contains(other.m_edges.front().from + shift))
        return other.m_edges.front().from + shift;
    const double reach = m_radius + other.m_radius;
    const std::optional<Edge> link = shortestLink(other, shift, std::max(reach - touchTolerance, 0.0));
    if (!link)
        return std::nullopt;
    const Vec2 between = link->from + (link->to - link->from) * (m_radius / reach);
    if (m_isRound && other.m_isRound)
        return between;
    // One shape is round and the other is a polygon, and the point `between` lies on the polygon's edge. To
    // get a point strictly inside both, put a small square around `between` that fits in the round shape, and
    // intersect the polygon with that square.
    const IndexedShape square(
        Box::between(between, between).grown((reach - (link->to - link->from).length()) / 2));
    return (m_isRound ? square.findOverlap(other, shift) : findOverlap(square)).value_or(between);
}

double IndexedShape::gapTo(const IndexedShape &other) const
{
    const std::optional<Edge> link = shortestLink(other, {}, unbounded);
    return link ? std::max(0.0, (link->to - link->from).length() - m_radius - other.m_radius) : unbounded;
}

std::optional<Vec2> findOverlap(const Shape &a, const Shape &b)
{
    if (boundsOf(a).intersected(boundsOf(b)).isEmpty())
        return std::nullopt;
    return IndexedShape(a).findOverlap(IndexedShape(b));
}

double gapBetween(const Shape &a, const Shape &b)
{
    return IndexedShape(a).gapTo(IndexedShape(b));
}

} // namespace hitlab
