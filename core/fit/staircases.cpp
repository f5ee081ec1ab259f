// Replaces the pixel staircases of a traced outline with straight edges. A staircase that runs from border to
// border of the tile is straightened if it stays within a pixel of a line (Rosenfeld's chord property). Other
// staircases must have steps of equal length. At 45°, the edge cuts through the middles of the steps, as in
// marching squares.

#include "core/fit/staircases.h"

#include "core/fit/clearance.h"

namespace hitlab {
namespace {

/// A pixel staircase needs at least this many steps to count as a slope. With fewer, it is taken for a
/// rounded or chipped corner.
constexpr int fewestRampSteps = 4;
/// A 45° staircase needs more corners than this to be straightened. Shorter ones occur in small circles.
constexpr int mostCurveCorners = 8;
/// A staircase counts as a slope only if it crosses at least this share of its tile. A shorter one is a
/// bevelled corner.
constexpr double shortestRampShare = 0.4;
/// A slope is assumed to span at most this many tiles, so its ratio is at most 8:1.
constexpr double mostRampTiles = 8;

/// A view of a loop whose index 0 is the corner `start`.
struct LoopWalk {
    const std::vector<Corner> &corners;
    int start = 0;

    int size() const { return static_cast<int>(corners.size()); }
    const Corner &corner(int index) const { return corners[(start + index + 2 * size()) % size()]; }
    Vec2 at(int index) const { return corner(index).at; }
    Vec2 edge(int index) const { return at(index + 1) - at(index); }
};

/// A straight edge that replaces the corners 0 to `last` of a LoopWalk.
struct Shortcut {
    Ramp ramp;
    int last = 0;
};

/// Returns the point where the artist meant a slope to meet the tile's border. The traced slope meets it at
/// `end`, and the outline then follows the border to `other`. Pixel art can miss the intended point by up to
/// one stair step. So the result moves by up to that much, to a corner of the tile, or else to the fraction
/// of the side (such as a half or a third) at which the next tile continues the slope.
Vec2 trueEnd(Vec2 end, Vec2 other, Vec2 heading, const Cell &cell)
{
    const Vec2 inward = (other - end).normalized();
    const double along = std::abs(dot(heading, inward));
    const double across = std::abs(cross(heading, inward));
    const double step = std::clamp(std::round(along / across), 1.0, mostRampTiles);
    const double length = (other - end).length();
    if (cell.hasCorner(other) && length <= step)
        return other;

    const double side = cell.sideAlong(inward);
    const double parts = std::clamp(std::round(std::max(along / across, across / along)), 2.0, mostRampTiles);
    const double place = inward.y == 0 ? end.x - cell.box.left : end.y - cell.box.top;
    const double division = std::round(place * parts / side) * side / parts;
    const double shift = (std::round(division) - place) * (inward.x + inward.y);
    return shift > 0 && shift <= std::min(step, length / 2) ? end + inward * shift : end;
}

bool isLongEnough(Vec2 span, const Cell &cell, double share)
{
    return std::abs(span.x) >= share * cell.box.width() || std::abs(span.y) >= share * cell.box.height();
}

/// True if the loop fills a corner of its frame, as a ground tile does. This rules out art such as a trimmed
/// sword or gem, whose slopes join no other tile.
bool isGround(const Loop &loop, const Cell &cell)
{
    double longest = 0;
    forEachEdge(*loop.traced, [&](Vec2 from, Vec2 to) {
        if (cell.hasOnBorder(from, to) && (cell.hasCorner(from) || cell.hasCorner(to)))
            longest = std::max(longest, (to - from).length() / cell.sideAlong(to - from));
    });
    return longest >= shortestRampShare;
}

bool isWithinAPixel(const LoopWalk &walk, const Shortcut &cut)
{
    for (int i = 1; i < cut.last; ++i) {
        if (distanceToSegment(walk.at(i), cut.ramp.from, cut.ramp.to) > 1)
            return false;
    }
    return true;
}

/// Finds a slope that runs all the way to the next edge on the tile's border. Empty if the outline is not
/// straight up to there.
std::optional<Shortcut> rampAcross(const LoopWalk &walk, const Cell &cell)
{
    int last = 1;
    for (; !cell.hasOnBorder(walk.at(last), walk.at(last + 1)); ++last) {
        if (last >= 2 && dot(walk.edge(last), walk.edge(last - 2)) <= 0)
            return std::nullopt;
    }
    const Vec2 heading = walk.at(last) - walk.at(0);
    if (last < fewestRampSteps + 1 || heading.x * heading.y == 0
        || !isLongEnough(heading, cell, shortestRampShare))
        return std::nullopt;
    // Measure the slope without the staircase's first and last steps, because those may be cut short.
    const Vec2 slope = walk.at(last - 1 - last % 2) - walk.at(1);
    const Vec2 from = trueEnd(walk.at(0), walk.at(-1), slope, cell);
    const Vec2 to = trueEnd(walk.at(last), walk.at(last + 1), slope, cell);
    for (const Ramp &ramp :
         {Ramp{from, to}, {from, walk.at(last)}, {walk.at(0), to}, {walk.at(0), walk.at(last)}}) {
        if (isWithinAPixel(walk, {ramp, last}))
            return Shortcut{ramp, last};
    }
    return std::nullopt;
}

/// Finds a slope of equal pixel steps that leads inward from the tile's border. Empty if there are too few
/// steps.
std::optional<Shortcut> rampInward(const LoopWalk &walk, const Cell &cell)
{
    const Vec2 step = walk.edge(1) + walk.edge(2);
    int last = 3;
    while (last < walk.size() - 2 && walk.edge(last) == walk.edge(last - 2))
        ++last;
    if (last < 2 * fewestRampSteps || !isLongEnough(walk.at(last) - walk.at(0), cell, shortestRampShare / 2)
        || std::min(std::abs(step.x), std::abs(step.y)) != 1)
        return std::nullopt;

    const Vec2 from = trueEnd(walk.at(0), walk.at(-1), step, cell);
    for (int edge = last; edge >= last - 2; --edge) {
        const Vec2 heading = walk.edge(edge).normalized();
        const double share = cross(step, from - walk.at(edge)) / cross(step, heading);
        const Shortcut cut{{from, walk.at(edge) + heading * share}, edge};
        if (share >= 0 && share < walk.edge(edge).length() && share == std::round(share)
            && isWithinAPixel(walk, cut))
            return cut;
    }
    return std::nullopt;
}

void dropRepeats(std::vector<Corner> &corners)
{
    const auto areAlike = [](const Corner &a, const Corner &b) { return a.at == b.at; };
    corners.erase(std::unique(corners.begin(), corners.end(), areAlike), corners.end());
    if (corners.front().at == corners.back().at)
        corners.pop_back();
}

/// Replaces a staircase with the shortcut's edge. Returns false, and changes nothing, if that edge would
/// touch another or flatten the loop.
bool takeShortcut(std::vector<Loop> &loops, Loop &loop, const LoopWalk &walk, const Shortcut &cut)
{
    std::vector<Corner> corners{{cut.ramp.from, walk.corner(0).origin},
                                {cut.ramp.to, walk.corner(cut.last).origin}};
    for (int i = cut.last + 1; i < walk.size(); ++i)
        corners.push_back(walk.corner(i));
    dropRepeats(corners);
    const Ring ring = Loop{corners}.ring();
    const auto isClear = [&](const Loop &other) {
        return edgeKeepsClear(cut.ramp.from, cut.ramp.to, &other == &loop ? ring : other.ring());
    };
    if (signedArea(ring) * signedArea(loop.ring()) <= 0 || !std::ranges::all_of(loops, isClear))
        return false;
    loop.corners = std::move(corners);
    return true;
}

/// Straightens one slope that starts at the tile's border, looking only forward along the loop. Returns the
/// new edge, if any.
std::optional<Ramp> straightenOneRamp(std::vector<Loop> &loops, Loop &loop, const Cell &cell)
{
    for (int start = 0; start < std::ssize(loop.corners); ++start) {
        const LoopWalk walk{loop.corners, start};
        if (!cell.hasOnBorder(walk.at(-1), walk.at(0)) || cell.hasOnBorder(walk.at(0), walk.at(1))
            || walk.edge(0).x * walk.edge(0).y != 0)
            continue;
        std::optional<Shortcut> cut = rampAcross(walk, cell);
        if (!cut)
            cut = rampInward(walk, cell);
        if (cut && takeShortcut(loops, loop, walk, *cut))
            return cut->ramp;
    }
    return std::nullopt;
}

/// Whether this edge is a step of one pixel between two edges that go the same way.
bool isUnitStep(const LoopWalk &walk, int edge, const Cell &cell)
{
    const auto isPlain = [&](int index) {
        return walk.edge(index).x * walk.edge(index).y == 0
               && !cell.hasOnBorder(walk.at(index), walk.at(index + 1));
    };
    return walk.edge(edge).length() == 1 && dot(walk.edge(edge - 1), walk.edge(edge + 1)) > 0
           && isPlain(edge - 1) && isPlain(edge + 1);
}

} // namespace

std::vector<Ramp> straightenRamps(std::vector<Loop> &loops, const Cell &cell)
{
    std::vector<Ramp> ramps;
    for (Loop &loop : loops) {
        if (!isGround(loop, cell))
            continue;
        for (const bool backward : {false, true}) {
            while (const std::optional<Ramp> ramp = straightenOneRamp(loops, loop, cell))
                ramps.push_back(backward ? Ramp{ramp->to, ramp->from} : *ramp);
            std::ranges::reverse(loop.corners);
        }
    }
    return ramps;
}

void straightenDiagonals(std::vector<Loop> &loops, const Cell &cell)
{
    for (Loop &loop : loops) {
        LoopWalk walk{loop.corners};
        while (isUnitStep(walk, -1, cell))
            ++walk.start;
        std::vector<Corner> corners;
        for (int first = 0, last = 0; first < walk.size(); first = ++last) {
            while (isUnitStep(walk, last, cell))
                ++last;
            if (last - first < mostCurveCorners) {
                for (int i = first; i <= last; ++i)
                    corners.push_back(walk.corner(i));
                continue;
            }
            corners.push_back(
                {walk.at(first) - walk.edge(first - 1).normalized() / 2, walk.corner(first).origin});
            corners.push_back({walk.at(last) + walk.edge(last).normalized() / 2, walk.corner(last).origin});
        }
        dropRepeats(corners);
        loop.corners = std::move(corners);
    }
}

} // namespace hitlab
