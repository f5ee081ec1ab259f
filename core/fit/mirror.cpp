// Makes outlines symmetric by cutting them at the mirror axis and closing each remaining piece with its own
// mirror image. The cut works like Weiler-Atherton clipping.

#include "core/fit/mirror.h"

#include "core/fit/clearance.h"

namespace hitlab {
namespace {

/// Where an edge crosses the vertical axis. The point is rounded to 1/16 px, away from the solid side, so
/// that covered pixels stay covered.
Vec2 axisCrossing(Vec2 from, Vec2 to, double axis)
{
    const double y = from.y + (axis - from.x) * (to.y - from.y) / (to.x - from.x);
    return {axis, (to.x > from.x ? std::floor(y * 16) : std::ceil(y * 16)) / 16};
}

/// Builds a closed ring from an open path and its mirror image. Both ends of the path must lie on the
/// vertical mirror axis. An end where the path meets the axis at a right angle is omitted, because the ring
/// runs straight through it.
Ring closedByMirror(const Ring &piece, double axis)
{
    Ring ring;
    const size_t last = piece.size() - 1;
    for (size_t i = 0; i <= last; ++i) {
        if ((i != 0 || piece[0].y != piece[1].y) && (i != last || piece[last].y != piece[last - 1].y))
            ring.push_back(piece[i]);
    }
    for (size_t i = last - 1; i > 0; --i)
        ring.push_back({2 * axis - piece[i].x, piece[i].y});
    return ring;
}

bool areClearAtAxis(const std::vector<Ring> &rings, double axis)
{
    bool clear = true;
    for (const Ring &ring : rings) {
        clear = clear && ring.size() >= 3;
        forEachEdge(ring, [&](Vec2 from, Vec2 to) {
            const auto isClear = [&](const Ring &other) { return edgeKeepsClear(from, to, other); };
            if (clear && (from.x - axis) * (to.x - axis) <= 0)
                clear = std::ranges::all_of(rings, isClear);
        });
    }
    return clear;
}

std::vector<Ring> foldedAt(const std::vector<Ring> &rings, double axis, bool keepsLeft)
{
    const auto isKept = [&](Vec2 point) { return keepsLeft ? point.x < axis : point.x > axis; };
    std::vector<Ring> result;
    for (Ring ring : rings) {
        const auto outside = std::ranges::find_if_not(ring, isKept);
        if (outside == ring.end()) {
            result.push_back(ring);
            std::ranges::reverse(ring);
            for (Vec2 &point : ring)
                point.x = 2 * axis - point.x;
            result.push_back(ring);
            continue;
        }
        std::rotate(ring.begin(), outside, ring.end());
        Ring piece;
        forEachEdge(ring, [&](Vec2 from, Vec2 to) {
            if (isKept(from) != isKept(to))
                piece.push_back(axisCrossing(from, to, axis));
            if (isKept(to))
                piece.push_back(to);
            else if (isKept(from))
                result.push_back(closedByMirror(std::exchange(piece, {}), axis));
        });
    }
    return areClearAtAxis(result, axis) ? result : std::vector<Ring>();
}

std::vector<Ring> mirroredLeftRight(std::vector<Ring> rings, double axis, bool keepsLeft)
{
    if (std::vector<Ring> folded = foldedAt(rings, axis, keepsLeft); !folded.empty())
        return folded;
    // Snap corners near the axis onto it and retry. Such a corner would form a sliver with its mirror image.
    for (Ring &ring : rings) {
        for (Vec2 &point : ring)
            point.x = std::abs(point.x - axis) < 2 * edgeClearance ? axis : point.x;
    }
    return foldedAt(rings, axis, keepsLeft);
}

/// Swaps x and y in the rings. Their direction is adjusted so that the solid side stays on the right of each
/// edge.
std::vector<Ring> transposedRings(std::vector<Ring> rings)
{
    for (Ring &ring : rings) {
        std::ranges::reverse(ring);
        for (Vec2 &point : ring)
            std::swap(point.x, point.y);
    }
    return rings;
}

} // namespace

Mirrors Mirrors::of(const BitMask &mask)
{
    Mirrors mirrors{{1.0 * mask.width(), 1.0 * mask.height()}, true, true};
    const auto areTwins = [&](Run a, Run b) {
        return a.begin + b.end == mask.width() && a.end + b.begin == mask.width();
    };
    for (int y = 0; y < mask.height() && mirrors.any(); ++y) {
        const std::vector<Run> runs = mask.runs(y);
        mirrors.leftRight =
            mirrors.leftRight && std::equal(runs.begin(), runs.end(), runs.rbegin(), areTwins);
        mirrors.upDown = mirrors.upDown && runs == mask.runs(mask.height() - 1 - y);
    }
    return mirrors;
}

bool Mirrors::holdFor(const std::vector<Ring> &rings) const
{
    Ring points;
    for (const Ring &ring : rings)
        points.insert(points.end(), ring.begin(), ring.end());
    const auto isBefore = [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); };
    std::ranges::sort(points, isBefore);
    for (int index = 1; index < imageCount(); ++index) {
        for (const Vec2 point : points) {
            if (!std::ranges::binary_search(points, image(point, index), isBefore))
                return false;
        }
    }
    return true;
}

std::vector<Ring> mirrored(std::vector<Ring> rings, const Mirrors &mirrors, int kept)
{
    const Vec2 corner = mirrors.image({}, kept);
    if (mirrors.leftRight)
        rings = mirroredLeftRight(rings, mirrors.size.x / 2, corner.x == 0);
    if (mirrors.upDown)
        rings = transposedRings(mirroredLeftRight(transposedRings(rings), mirrors.size.y / 2, corner.y == 0));
    return rings;
}

std::vector<Loop> nestedLoops(const std::vector<Ring> &rings)
{
    std::vector<Loop> loops;
    std::vector<std::pair<double, int>> outlines;
    for (const Ring &ring : rings) {
        loops.push_back(Loop::of(ring, static_cast<int>(loops.size())));
        if (const double area = signedArea(ring); area > 0)
            outlines.emplace_back(area, loops.back().part);
    }
    std::ranges::sort(outlines);
    for (Loop &loop : loops) {
        if (signedArea(*loop.traced) > 0)
            continue;
        const auto around = std::ranges::find_if(outlines, [&](const std::pair<double, int> &outline) {
            return ringContains(rings[outline.second], loop.corners.front().at);
        });
        if (around == outlines.end())
            return {};
        loop.part = around->second;
    }
    return loops;
}

} // namespace hitlab
