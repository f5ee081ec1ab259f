// Splits a polygon into convex pieces by a greedy search with random restarts. Each reflex (inward) corner
// needs a cut, and one cut between two reflex corners serves both. The split is repeated with random changes
// to the cuts' costs, and the cheapest result is kept.

#include "core/split/split.h"

#include "core/base/text.h"
#include "core/split/subdivision.h"

#include <algorithm>
#include <limits>
#include <random>

namespace hitlab {

namespace {

class Cutter
{
public:
    /// Attempt 0 uses each cut's true cost. Later attempts vary the costs at random, to find other splits.
    Cutter(Subdivision plane, const PieceLimits &limits, int attempt)
        : m_plane(std::move(plane)), m_limits(limits), m_shake(attempt == 0 ? 0 : 1 << attempt % 5),
          m_random(attempt + 1)
    {
    }

    std::vector<Ring> cutConvex()
    {
        cutBetweenReflexCorners();
        for (int node = 0; node < m_plane.nodeCount(); ++node) {
            if (m_plane.isReflex(node))
                cutFrom(node, [&](Vec2 direction) { return m_plane.isResolvedBy(node, direction); });
        }
        return m_plane.faces();
    }

    /// Cuts upward and downward from every hole, so that no face has a hole or touches itself.
    std::vector<Ring> cutHolesOpen(const Polygon &polygon)
    {
        for (const Ring &hole : polygon.holes) {
            for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}}) {
                const Vec2 tip =
                    *std::ranges::max_element(hole, {}, [&](Vec2 point) { return dot(point, way); });
                const std::vector<int> nodes = m_plane.nodesAt(tip);
                const auto leadsOn = [&](int node) {
                    return dot(m_plane.cornerAfter(node) - tip, way) > onLineTolerance;
                };
                const auto open =
                    std::ranges::find_if(nodes, [&](int node) { return m_plane.opensToward(node, way); });
                if (open != nodes.end() && std::ranges::none_of(nodes, leadsOn))
                    cutFrom(*open, [&](Vec2 direction) { return dot(direction, way) > 0.1; });
            }
        }
        return m_plane.faces();
    }

private:
    static constexpr double flawCost = 1e9;

    struct Cut {
        int node = 0;
        Subdivision::Landing landing;
        double cost = 0;
    };

    /// Returns the cut from `node` to `landing`, with its cost. Short cuts that leave wide angles are cheap.
    Cut priced(int node, Subdivision::Landing landing)
    {
        const Vec2 from = m_plane.at(node);
        const Vec2 to = landing.at;
        const bool endsOnEdge = to != m_plane.at(landing.node);
        const double length = (to - from).length();
        double room = length;
        bool isFlawed = false;
        const auto measure = [&](Vec2 before, Vec2 corner, Vec2 after) {
            const double bulge = bulgeOf(before, corner, after);
            if (bulge <= onLineTolerance)
                return;
            const double chord = (after - before).length();
            const double in = (corner - before).length();
            const double out = (after - corner).length();
            room = std::min(room, bulge * chord / std::max(chord, std::max(in, out)));
            isFlawed = isFlawed || bulge < m_limits.bulge || std::min(in, out) < m_limits.spacing;
        };
        measure(m_plane.cornerBefore(node), from, to);
        measure(to, from, m_plane.cornerAfter(node));
        measure(from, to, m_plane.cornerAfter(landing.node));
        measure(endsOnEdge ? m_plane.at(landing.node) : m_plane.cornerBefore(landing.node), to, from);

        const double shaken = 1 + m_shake * static_cast<double>(m_random() % 1024) / 1024;
        const double thinness = room < 0.5 ? 8 : 1;
        return {node, landing,
                length / std::sqrt(room) * thinness * shaken * (endsOnEdge ? 1.5 : 1)
                    + (isFlawed ? flawCost : 0)};
    }

    Vec2 directionOf(int from, int to) const { return (m_plane.at(to) - m_plane.at(from)).normalized(); }

    bool isClear(const Cut &cut) const
    {
        if (cut.landing.at != m_plane.at(cut.landing.node))
            return true;
        const auto landing = m_plane.cast(cut.node, directionOf(cut.node, cut.landing.node));
        return landing && landing->node == cut.landing.node && landing->at == cut.landing.at;
    }

    bool resolvesBoth(int node, int other) const
    {
        return m_plane.isReflex(other) && m_plane.isReflex(node)
               && m_plane.isResolvedBy(node, directionOf(node, other))
               && m_plane.isResolvedBy(other, directionOf(other, node));
    }

    void cutBetweenReflexCorners()
    {
        std::vector<Cut> cuts;
        for (int node = 0; node < m_plane.nodeCount(); ++node) {
            for (const int other : m_plane.isReflex(node) ? m_plane.nodesAround(node) : std::vector<int>()) {
                if (other > node && resolvesBoth(node, other))
                    cuts.push_back(priced(node, {other, m_plane.at(other)}));
            }
        }
        std::ranges::stable_sort(cuts, {}, &Cut::cost);
        for (const Cut &cut : cuts) {
            const bool isSkipped = m_shake > 2 && m_random() % 8 == 0;
            if (!isSkipped && resolvesBoth(cut.node, cut.landing.node)
                && priced(cut.node, cut.landing).cost < flawCost && isClear(cut)
                && !passesPixelCentre(m_plane.at(cut.node), cut.landing.at))
                m_plane.cut(cut.node, cut.landing);
        }
    }

    /// Makes a cut from this node, choosing a cheap one that crosses no edge. The candidates go to a nearby
    /// corner, continue one of the node's two edges, run between those two continuations, or are horizontal
    /// or vertical.
    void cutFrom(int node, const std::function<bool(Vec2)> &isWanted)
    {
        const Vec2 from = m_plane.at(node);
        std::vector<Cut> cuts;
        for (const int other : m_plane.nodesAround(node)) {
            const Vec2 direction = directionOf(node, other);
            if (isWanted(direction) && m_plane.opensToward(node, direction)
                && m_plane.opensToward(other, -direction))
                cuts.push_back(priced(node, {other, m_plane.at(other)}));
        }
        const Vec2 onward = (from - m_plane.cornerBefore(node)).normalized();
        const Vec2 backward = (from - m_plane.cornerAfter(node)).normalized();
        const Vec2 between = (onward - backward).perpendicular().normalized();
        for (const Vec2 direction : {onward, backward, between, (between + onward).normalized(), Vec2{1, 0},
                                     Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            if (!isWanted(direction) || !m_plane.opensToward(node, direction))
                continue;
            if (const auto landing = m_plane.cast(node, direction))
                cuts.push_back(priced(node, *landing));
        }
        std::ranges::stable_sort(cuts, {}, &Cut::cost);

        const Cut *chosen = nullptr;
        for (const Cut &cut : cuts) {
            if (chosen && cut.cost >= flawCost)
                break;
            if (!isClear(cut))
                continue;
            const bool isIdeal = !passesPixelCentre(from, cut.landing.at);
            chosen = isIdeal || !chosen ? &cut : chosen;
            if (isIdeal)
                break;
        }
        if (chosen)
            m_plane.cut(node, chosen->landing);
    }

    Subdivision m_plane;
    PieceLimits m_limits;
    int m_shake;
    std::minstd_rand m_random;
};

Polygon tidied(const Polygon &polygon)
{
    Polygon tidy{withoutStraightCorners(polygon.outline)};
    for (const Ring &hole : polygon.holes) {
        if (Ring ring = withoutStraightCorners(hole); ring.size() >= 3)
            tidy.holes.push_back(std::move(ring));
    }
    return tidy;
}

bool isConvex(const Ring &ring)
{
    for (size_t i = 0; i < ring.size(); ++i) {
        if (bulgeOf(ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]) <= 0)
            return false;
    }
    return true;
}

Error tooFineError()
{
    return {Tr::tr("its outline has detail too fine to be split")};
}

} // namespace

Result<std::vector<Ring>> splitConvex(const Polygon &polygon, const PieceLimits &limits, SplitEffort effort)
{
    const Polygon tidy = tidied(polygon);
    if (tidy.outline.size() < 3)
        return std::vector<Ring>();
    const Subdivision plane(tidy);
    int reflexCorners = 0;
    for (int node = 0; node < plane.nodeCount(); ++node)
        reflexCorners += plane.isReflex(node) ? 1 : 0;
    const int attempts = std::clamp(std::min(6 * reflexCorners, 2400 / plane.nodeCount()), 1,
                                    effort == SplitEffort::Quick ? 1 : 60);

    std::vector<Ring> best;
    double lowest = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < attempts || (best.empty() && attempt < attempts + 4); ++attempt) {
        const std::vector<Ring> faces = Cutter(plane, limits, attempt).cutConvex();
        if (!std::ranges::all_of(faces, isConvex))
            continue;
        std::vector<Ring> pieces;
        for (const Ring &face : faces)
            divideInto(pieces, face, limits);
        mergeNeighbours(pieces, limits);
        double cost = 0;
        for (const Ring &piece : pieces)
            cost += costOf(piece, limits);
        if (cost < lowest) {
            lowest = cost;
            best = std::move(pieces);
        }
    }
    return best.empty() ? Result<std::vector<Ring>>(tooFineError()) : best;
}

Result<std::vector<Ring>> splitAtHoles(const Polygon &polygon)
{
    const Polygon tidy = tidied(polygon);
    if (tidy.outline.size() < 3)
        return std::vector<Ring>();
    const std::vector<Ring> faces = Cutter(Subdivision(tidy), {}, 0).cutHolesOpen(tidy);
    if (std::ranges::any_of(faces, [](const Ring &face) { return signedArea(face) <= 0; }))
        return tooFineError();
    return faces;
}

} // namespace hitlab
