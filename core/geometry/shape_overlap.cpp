#include "core/geometry/shape_overlap.h"

#include "core/geometry/separation.h"

#include <limits>

namespace hitlab {
namespace {

struct Edge {
    Vec2 from;
    Vec2 to;
};

/// A round shape is its segment, which `thickness` widens.
struct Skeleton {
    explicit Skeleton(const Shape &shape)
    {
        if (const std::optional<Capsule> round = asCapsule(shape)) {
            edges.push_back({round->from, round->to});
            thickness = round->radius;
            isRound = true;
            return;
        }
        const Polygon polygon = asPolygon(shape);
        for (size_t i = 0; i < polygon.ringCount(); ++i)
            forEachEdge(polygon.ring(i), [&](Vec2 from, Vec2 to) { edges.push_back({from, to}); });
    }

    std::vector<Edge> edges;
    double thickness = 0;
    bool isRound = false;
};

/// The nearest points of the two skeletons.
Edge shortestLink(const Skeleton &a, const Skeleton &b)
{
    Edge best{{}, {std::numeric_limits<double>::infinity(), 0}};
    const auto consider = [&](Vec2 onA, Vec2 onB) {
        if (dot(onB - onA, onB - onA) < dot(best.to - best.from, best.to - best.from))
            best = {onA, onB};
    };
    for (const Edge &one : a.edges) {
        for (const Edge &other : b.edges) {
            if (const std::optional<Vec2> crossing = segmentsCross(one.from, one.to, other.from, other.to))
                return {*crossing, *crossing};
            for (const Vec2 end : {one.from, one.to})
                consider(end, closestOnSegment(end, other.from, other.to));
            for (const Vec2 end : {other.from, other.to})
                consider(closestOnSegment(end, one.from, one.to), end);
        }
    }
    return best;
}

/// Where a level line enters and leaves the polygon, in pairs.
std::vector<double> crossingsAt(const std::vector<Edge> &edges, double y)
{
    std::vector<double> xs;
    for (const Edge &edge : edges) {
        if ((edge.from.y > y) != (edge.to.y > y))
            xs.push_back(crossingAt(edge.from, edge.to, y));
    }
    std::ranges::sort(xs);
    return xs;
}

/// Between two heights at which no edge ends or crosses another, one level line stands for them all.
std::optional<Vec2> polygonsOverlap(std::vector<Edge> a, std::vector<Edge> b, const Box &shared)
{
    std::vector<double> heights{shared.top, shared.bottom};
    for (std::vector<Edge> *edges : {&a, &b}) {
        std::erase_if(*edges, [&](const Edge &e) {
            return std::max(e.from.y, e.to.y) < shared.top || std::min(e.from.y, e.to.y) > shared.bottom;
        });
        for (const Edge &edge : *edges)
            heights.push_back(std::clamp(edge.from.y, shared.top, shared.bottom));
    }
    for (const Edge &one : a) {
        for (const Edge &other : b) {
            if (const std::optional<Vec2> crossing = segmentsCross(one.from, one.to, other.from, other.to))
                heights.push_back(crossing->y);
        }
    }
    std::ranges::sort(heights);

    for (size_t slab = 0; slab + 1 < heights.size(); ++slab) {
        if (heights[slab + 1] - heights[slab] <= touchTolerance)
            continue;
        const double y = (heights[slab] + heights[slab + 1]) / 2;
        const std::vector<double> inA = crossingsAt(a, y);
        const std::vector<double> inB = crossingsAt(b, y);
        for (size_t i = 0, j = 0; i + 1 < inA.size() && j + 1 < inB.size();
             (inA[i + 1] < inB[j + 1] ? i : j) += 2) {
            const double left = std::max(inA[i], inB[j]);
            const double right = std::min(inA[i + 1], inB[j + 1]);
            if (right - left > touchTolerance)
                return Vec2{(left + right) / 2, y};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Vec2> findOverlap(const Shape &a, const Shape &b)
{
    const Box shared = boundsOf(a).intersected(boundsOf(b));
    if (shared.isEmpty())
        return std::nullopt;
    const Skeleton first(a);
    const Skeleton second(b);
    if (!first.isRound && !second.isRound)
        return polygonsOverlap(first.edges, second.edges, shared);

    if (first.isRound && contains(b, first.edges.front().from))
        return first.edges.front().from;
    if (second.isRound && contains(a, second.edges.front().from))
        return second.edges.front().from;
    const Edge link = shortestLink(first, second);
    const double reach = first.thickness + second.thickness;
    if ((link.to - link.from).length() >= reach - touchTolerance)
        return std::nullopt;
    return link.from + (link.to - link.from) * (first.thickness / reach);
}

double gapBetween(const Shape &a, const Shape &b)
{
    const Skeleton first(a);
    const Skeleton second(b);
    const Edge link = shortestLink(first, second);
    return std::max(0.0, (link.to - link.from).length() - first.thickness - second.thickness);
}

} // namespace hitlab
