#pragma once

#include "core/geometry/primitives.h"

namespace hitlab {

/// The least distance, in pixels, between a corner and any edge that it is not on. Less would make a sliver.
constexpr double edgeClearance = 0.15;

inline bool isClearOf(Vec2 point, Vec2 from, Vec2 to)
{
    // Quick exit without a division: most points are far from the line through the segment.
    const Vec2 along = to - from;
    if (const double aside = cross(along, point - from);
        aside * aside > edgeClearance * edgeClearance * dot(along, along))
        return true;
    const Vec2 gap = closestOnSegment(point, from, to) - point;
    return dot(gap, gap) >= edgeClearance * edgeClearance;
}

/// True if the edges ab and cd stay at least `edgeClearance` apart. A shared end is allowed: two equal points
/// are taken to be the same corner.
inline bool edgesKeepClear(Vec2 a, Vec2 b, Vec2 c, Vec2 d)
{
    if (std::min(a.x, b.x) > std::max(c.x, d.x) + edgeClearance
        || std::max(a.x, b.x) < std::min(c.x, d.x) - edgeClearance
        || std::min(a.y, b.y) > std::max(c.y, d.y) + edgeClearance
        || std::max(a.y, b.y) < std::min(c.y, d.y) - edgeClearance) {
        return true;
    }
    if (b == c)
        return isClearOf(a, c, d) && isClearOf(d, a, b);
    if (d == a)
        return isClearOf(b, c, d) && isClearOf(c, a, b);
    return !segmentsCross(a, b, c, d) && isClearOf(a, c, d) && isClearOf(b, c, d) && isClearOf(c, a, b)
           && isClearOf(d, a, b);
}

/// True if the edge stays at least `edgeClearance` away from every other edge of the ring.
inline bool edgeKeepsClear(Vec2 from, Vec2 to, const Ring &ring)
{
    bool clear = true;
    forEachEdge(ring, [&](Vec2 a, Vec2 b) {
        clear = clear && ((a == from && b == to) || edgesKeepClear(from, to, a, b));
    });
    return clear;
}

} // namespace hitlab
