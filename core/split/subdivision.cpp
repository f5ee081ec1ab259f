// Stores each face of a polygon as a linked list of corners. To find where a cut ends, a ray is traced
// through a uniform grid of the faces' edges.

#include "core/split/subdivision.h"

#include <algorithm>
#include <limits>
#include <map>

namespace hitlab {

namespace {

/// An angle whose sine is at most this counts as zero.
constexpr double noTurn = 1e-9;

/// Returns a number that sorts like the clockwise angle from `from` to `to`, without trigonometry. It rises
/// from 0 to 4 over a full turn. Both vectors must have length 1.
double turnRank(Vec2 from, Vec2 to)
{
    return cross(from, to) >= 0 ? 1 - dot(from, to) : 3 + dot(from, to);
}

} // namespace

Subdivision::Subdivision(const Polygon &polygon) : m_bounds(Box::around(polygon.outline))
{
    for (size_t i = 0; i < polygon.ringCount(); ++i) {
        Ring ring = polygon.ring(i);
        wind(ring, i == 0);
        const int first = nodeCount();
        const auto count = static_cast<int>(ring.size());
        for (int j = 0; j < count; ++j)
            m_nodes.push_back({ring[j], first + (j + count - 1) % count, first + (j + 1) % count});
    }
    m_cellsASide = nodeCount() <= 64 ? 1 : static_cast<int>(std::sqrt(nodeCount() / 4.0));
    m_cellSize = std::max(m_bounds.width(), m_bounds.height()) / m_cellsASide;
    m_cells.resize(static_cast<size_t>(m_cellsASide) * m_cellsASide);
    for (int node = 0; node < nodeCount(); ++node)
        indexEdge(node);
    if (!polygon.holes.empty())
        joinTouchingRings();
}

/// Relinks the edges wherever rings touch at a point, such as a hole that touches the outline. Each edge that
/// leaves the point is linked to the arriving edge next to it, so that the polygon's interior lies between
/// the two.
void Subdivision::joinTouchingRings()
{
    for (int node = 0, corners = nodeCount(); node < corners; ++node) {
        const Vec2 point = at(node);
        const QPoint cell = cellOf(point);
        for (const int edge : std::vector(m_cells[cell.y() * m_cellsASide + cell.x()])) {
            const Vec2 end = at(m_nodes[edge].next);
            if (point != at(edge) && point != end
                && distanceToSegment(point, at(edge), end) <= onLineTolerance)
                splitEdge(edge, point);
        }
    }
    std::map<std::pair<double, double>, std::vector<int>> places;
    for (int node = 0; node < nodeCount(); ++node)
        places[{at(node).x, at(node).y}].push_back(node);
    for (const auto &[place, nodes] : places) {
        std::vector<int> arriving;
        for (const int node : nodes)
            arriving.push_back(m_nodes[node].previous);
        for (const int node : nodes) {
            const Vec2 out = wedgeOf(node).first;
            const auto turn = [&](int from) { return turnRank(out, (at(from) - at(node)).normalized()); };
            link(*std::ranges::min_element(arriving, {}, turn), node);
        }
    }
}

double Subdivision::bulgeAt(int node) const
{
    return bulgeOf(at(m_nodes[node].previous), at(node), at(m_nodes[node].next));
}

Vec2 Subdivision::nextCorner(int node, int Node::*step) const
{
    // Skip at most this many collinear nodes. Without a limit, a long edge on which many cuts end would take
    // quadratic time.
    constexpr int farthest = 8;
    int corner = m_nodes[node].*step;
    for (int i = 0; i < farthest && std::abs(bulgeAt(corner)) <= onLineTolerance; ++i)
        corner = m_nodes[corner].*step;
    return at(corner);
}

std::pair<Vec2, Vec2> Subdivision::wedgeOf(int node) const
{
    return {(at(m_nodes[node].next) - at(node)).normalized(),
            (at(m_nodes[node].previous) - at(node)).normalized()};
}

bool Subdivision::opensToward(int node, Vec2 direction) const
{
    const auto [out, back] = wedgeOf(node);
    const bool pastOut = cross(out, direction) > noTurn;
    const bool beforeBack = cross(direction, back) > noTurn;
    return cross(out, back) > 0 ? pastOut && beforeBack : pastOut || beforeBack;
}

bool Subdivision::isResolvedBy(int node, Vec2 direction) const
{
    const auto [out, back] = wedgeOf(node);
    const double pastOut = cross(out, direction);
    const double beforeBack = cross(direction, back);
    return std::min(pastOut, beforeBack) >= -1e-12 && std::max(pastOut, beforeBack) > noTurn;
}

std::vector<int> Subdivision::nodesAround(int node) const
{
    constexpr int reach = 2;
    const QPoint middle = cellOf(at(node));
    const IntRect cells =
        IntRect{middle.x(), middle.y(), 1, 1}.grown(reach).intersected({0, 0, m_cellsASide, m_cellsASide});
    std::vector<int> nodes;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            for (const int other : m_cells[y * m_cellsASide + x]) {
                if (at(other) != at(node) && cellOf(at(other)) == QPoint(x, y))
                    nodes.push_back(other);
            }
        }
    }
    return nodes;
}

std::vector<int> Subdivision::nodesAt(Vec2 point) const
{
    std::vector<int> nodes = m_cells[cellOf(point).y() * m_cellsASide + cellOf(point).x()];
    std::erase_if(nodes, [&](int node) { return at(node) != point; });
    return nodes;
}

std::optional<Subdivision::Landing> Subdivision::cast(int node, Vec2 direction) const
{
    const Vec2 origin = at(node);
    std::optional<Landing> landing;
    double nearest = std::numeric_limits<double>::infinity();
    double nearestCorner = nearest;
    const auto tryEdge = [&](int edge) {
        const Vec2 from = at(edge);
        const Vec2 to = at(m_nodes[edge].next);
        const double fromSide = cross(direction, from - origin);
        const double toSide = cross(direction, to - origin);
        const bool meetsCorner = std::abs(fromSide) <= onLineTolerance;
        if (!meetsCorner && !(fromSide < 0 && toSide > onLineTolerance))
            return;
        const Vec2 point = meetsCorner ? from : from + (to - from) * fromSide / (fromSide - toSide);
        const double distance = dot(point - origin, direction);
        if (distance <= onLineTolerance)
            return;
        if (meetsCorner)
            nearestCorner = std::min(nearestCorner, distance);
        if (distance < nearest && (!meetsCorner || opensToward(edge, -direction))) {
            nearest = distance;
            landing = {edge, point};
        }
    };
    const double stretch = 1.5 * m_cellSize;
    for (int step = 0; step < m_cellsASide && nearest > step * stretch; ++step) {
        forEachCellAlong(origin + direction * (step * stretch), origin + direction * ((step + 1) * stretch),
                         [&](size_t cell) { std::ranges::for_each(m_cells[cell], tryEdge); });
    }
    return nearestCorner < nearest ? std::nullopt : landing;
}

void Subdivision::link(int from, int to)
{
    m_nodes[from].next = to;
    m_nodes[to].previous = from;
}

int Subdivision::splitEdge(int node, Vec2 point)
{
    const int added = nodeCount();
    m_nodes.push_back({point});
    link(added, m_nodes[node].next);
    link(node, added);
    indexEdge(added);
    return added;
}

void Subdivision::cut(int node, Landing landing)
{
    const int target = landing.at == at(landing.node) ? landing.node : splitEdge(landing.node, landing.at);
    // Duplicate the nodes at both ends of the cut. The originals keep their outgoing edges, so their entries
    // in the grid stay valid.
    const int nodeTwin = nodeCount();
    const int targetTwin = nodeTwin + 1;
    m_nodes.push_back({at(node)});
    m_nodes.push_back({at(target)});
    link(m_nodes[node].previous, nodeTwin);
    link(m_nodes[target].previous, targetTwin);
    link(nodeTwin, target);
    link(targetTwin, node);
    indexEdge(nodeTwin);
    indexEdge(targetTwin);
}

std::vector<Ring> Subdivision::faces() const
{
    std::vector<Ring> rings;
    std::vector<bool> seen(m_nodes.size());
    for (int first = 0; first < nodeCount(); ++first) {
        Ring ring;
        for (int node = first; !seen[node]; node = m_nodes[node].next) {
            seen[node] = true;
            ring.push_back(at(node));
        }
        if (ring = withoutStraightCorners(ring); ring.size() >= 3)
            rings.push_back(std::move(ring));
    }
    return rings;
}

QPoint Subdivision::cellOf(Vec2 point) const
{
    const auto index = [this](double offset) {
        return static_cast<int>(std::clamp(offset / m_cellSize, 0.0, m_cellsASide - 1.0));
    };
    return {index(point.x - m_bounds.left), index(point.y - m_bounds.top)};
}

void Subdivision::forEachCellAlong(Vec2 from, Vec2 to, const std::function<void(size_t)> &visit) const
{
    const Box box = Box::between(from, to).grown(10 * onLineTolerance);
    const int lastRow = cellOf({box.right, box.bottom}).y();
    for (int row = cellOf(box.topLeft()).y(); row <= lastRow; ++row) {
        Box part = box;
        if (std::abs(to.y - from.y) > m_cellSize) {
            const double top = m_bounds.top + row * m_cellSize;
            part = Box::between({crossingAt(from, to, top), 0}, {crossingAt(from, to, top + m_cellSize), 0})
                       .grown(m_cellSize / 64)
                       .intersected(box);
        }
        for (int column = cellOf({part.left, 0}).x(); column <= cellOf({part.right, 0}).x(); ++column)
            visit(static_cast<size_t>(row) * m_cellsASide + column);
    }
}

void Subdivision::indexEdge(int node)
{
    forEachCellAlong(at(node), at(m_nodes[node].next), [&](size_t cell) { m_cells[cell].push_back(node); });
}

} // namespace hitlab
