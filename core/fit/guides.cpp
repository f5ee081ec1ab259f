// Steers a fitted outline onto the art's important edges. Each rule about where edges should lie becomes a
// reward or a penalty in the fit's cost (the penalty method).

#include "core/fit/guides.h"

namespace hitlab {
namespace {

/// The reward for each pixel of length along which a fitted edge lies on a firm guide (see Guides::Hold). It
/// is large enough that moving a corner off the guide, even by the smallest step of 1/16 px, costs more than
/// Guides::firmPrice.
constexpr double firmWeight = 20 * Guides::firmPrice;

/// An edge of the art counts as long, and becomes a strong guide, if its length is at least `longShare` of
/// its ring's longer side. This required length is clamped between `shortestLong` and `alwaysLong` pixels.
/// Shorter edges may be just the flat parts of a pixelated curve.
constexpr double longShare = 0.25;
constexpr double shortestLong = 16;
constexpr double alwaysLong = 32;
/// A shorter edge of the art is still a weak guide if it is at least this many pixels long. A weak guide only
/// breaks ties between fits with about the same number of wrong pixels.
constexpr double shortestHint = 4;
constexpr double hintWeight = 0.05;

/// How strongly a yielding guide (see Guides::Hold) holds a fitted edge. The edge leaves the guide only if
/// that corrects as many pixels as a strip along the guide contains. These constants give the strip's depth,
/// as a share of the ring's longer side. Seams (edges where tiles join) hold most strongly, because a step
/// between tiles would stop a player.
constexpr double seamEdgeDepth = 0.25;
constexpr double longEdgeDepth = 0.01;
/// Pixels added to the strip depth that `longEdgeDepth` gives. Without them, a fit could save a vertex by
/// moving half a pixel off a long edge, which would leave a ledge.
constexpr double lipDepth = 1;
/// The cost of moving a corner away from the end of a seam (an edge where tiles join), as a share of the
/// outline's area. The corner moves only if that saves more wrong pixels than this.
constexpr double seamEndShare = 0.05;
/// Like `seamEndShare`, for an edge where trimmed art merely touches the frame's border and no tile joins it.
constexpr double touchEndShare = 0.0003;

/// The edge's heading if it is horizontal, vertical or at 45°. Otherwise empty.
std::optional<Vec2> compassHeading(Vec2 along)
{
    const double longer = std::max(std::abs(along.x), std::abs(along.y));
    if (longer == 0 || (along.x != 0 && along.y != 0 && std::abs(along.x) != std::abs(along.y)))
        return std::nullopt;
    return along / longer;
}

/// Gives access to a ring's edges by their offset from one chosen edge, which has offset 0.
struct Surroundings {
    const Ring &ring;
    size_t index = 0;

    Vec2 at(int offset) const { return ring[(index + 2 * ring.size() + offset) % ring.size()]; }
    Vec2 edge(int offset) const { return at(offset + 1) - at(offset); }

    /// True if the edge at `offset` is followed by a one-pixel step and then by a parallel edge at least half
    /// as long, as on a shallow slope. `side` is 1 to look forward along the ring, and -1 to look back.
    bool stepsOn(int offset, int side) const
    {
        const Vec2 next = edge(offset + 2 * side);
        return edge(offset + side).length() == 1 && dot(next, edge(offset)) > 0
               && 2 * next.length() >= edge(offset).length();
    }
    /// True if the edge is one of three or more consecutive steps of a pixel staircase.
    bool isTread() const
    {
        const auto climbsOn = [&](int offset) {
            return stepsOn(offset, -1) && stepsOn(offset, 1) && edge(offset - 1) == edge(offset + 1);
        };
        return climbsOn(0) || (stepsOn(0, -1) && climbsOn(-2)) || (stepsOn(0, 1) && climbsOn(2));
    }
    /// True if this edge on the tile's border is a seam, where another tile is likely to join. A seam reaches
    /// a corner of the tile, covers half of the side, or has art running far inward from it, as a pipe does.
    bool isSeam(const Cell &cell) const
    {
        const double side = cell.sideAlong(edge(0));
        const double depth = cell.sideAlong(edge(0).perpendicular());
        return cell.hasCorner(at(0)) || cell.hasCorner(at(1)) || edge(0).length() >= side / 2
               || std::min(edge(-1).length(), edge(1).length()) >= depth * longShare;
    }
};

} // namespace

Guides::Guides(const std::vector<Loop> &loops, std::vector<Ramp> ramps, const Cell &cell, Hold hold)
    : m_ramps(std::move(ramps))
{
    for (const Loop &loop : loops)
        addLoop(loop.ring(), cell, hold);
    m_rampReward = hold == Hold::Firm ? firmWeight : seamEndShare * cell.box.width() * cell.box.height();
    m_rampReward += cell.box.width() + cell.box.height();
}

void Guides::addLoop(const Ring &ring, const Cell &cell, Hold hold)
{
    const Box box = Box::around(ring);
    const double extent = std::max(box.width(), box.height());
    const double area = std::abs(signedArea(ring));
    const double longEnough = std::clamp(extent * longShare, shortestLong, alwaysLong);
    const bool firm = hold == Hold::Firm;
    for (size_t i = 0; i < ring.size(); ++i) {
        const Surroundings around{ring, i};
        const Vec2 from = around.at(0);
        const Vec2 to = around.at(1);
        const double length = (to - from).length();
        const std::optional<Vec2> heading = compassHeading(to - from);
        const bool isContact = cell.hasOnBorder(from, to);
        if (!heading || (!isContact && (length < shortestHint || around.isTread())))
            continue;

        Line &line = m_lines[{heading->x, heading->y, cross(*heading, from)}];
        Stretch stretch{dot(from, *heading), dot(to, *heading), hintWeight};
        if (length >= longEnough)
            stretch.weight = firm ? firmWeight : lipDepth + extent * longEdgeDepth;
        if (isContact) {
            const bool isSeam = around.isSeam(cell);
            m_hasSeams = m_hasSeams || isSeam;
            stretch.endReward = area * (isSeam ? seamEndShare : touchEndShare);
            if (firm || isSeam)
                line.strayCost = stretch.weight = firm ? firmWeight : 1 + extent * seamEdgeDepth;
        }
        line.stretches.push_back(stretch);
    }
}

double Guides::rewardOf(Vec2 from, Vec2 to) const
{
    const auto isThisEdge = [&](const Ramp &ramp) { return ramp.from == from && ramp.to == to; };
    double reward = std::ranges::any_of(m_ramps, isThisEdge) ? m_rampReward : 0;
    const std::optional<Vec2> heading = compassHeading(to - from);
    const auto line = heading ? m_lines.find({heading->x, heading->y, cross(*heading, from)}) : m_lines.end();
    if (!heading || line == m_lines.end())
        return reward;

    const double begin = dot(from, *heading);
    const double end = dot(to, *heading);
    double stray = end - begin;
    for (const Stretch &stretch : line->second.stretches) {
        const double shared = std::min(end, stretch.end) - std::max(begin, stretch.begin);
        if (shared <= 0)
            continue;
        stray -= shared;
        reward += shared * stretch.weight / dot(*heading, *heading)
                  + stretch.endReward * ((begin == stretch.begin ? 1 : 0) + (end == stretch.end ? 1 : 0));
    }
    return reward - stray * line->second.strayCost;
}

double Guides::rewardOf(const std::vector<Loop> &loops) const
{
    double reward = 0;
    for (const Loop &loop : loops)
        forEachEdge(loop.ring(), [&](Vec2 from, Vec2 to) { reward += rewardOf(from, to); });
    return reward;
}

} // namespace hitlab
