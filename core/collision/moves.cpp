#include "core/collision/moves.h"

#include "core/geometry/enclosing.h"
#include "core/geometry/separation.h"

#include <limits>

namespace hitlab {

namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The x interval in which the horizontal line at `y` is inside the convex ring. Touching does not count.
Interval chordInside(const Ring &ring, double y)
{
    Interval chord{-endless, endless};
    forEachEdge(ring, [&](Vec2 from, Vec2 to) {
        const Vec2 inward = (to - from).normalized().perpendicular();
        const double needed = touchTolerance - inward.y * (y - from.y);
        if (inward.x > 0)
            chord.min = std::max(chord.min, from.x + needed / inward.x);
        else if (inward.x < 0)
            chord.max = std::min(chord.max, from.x + needed / inward.x);
        else if (needed >= 0)
            chord.max = -endless;
    });
    return chord;
}

/// The x interval in which the horizontal line at `y` is nearer than `radius` to the convex ring.
Interval chordNear(const Ring &ring, double radius, double y)
{
    Interval chord{endless, -endless};
    const auto take = [&](double x) { chord = {std::min(chord.min, x), std::max(chord.max, x)}; };
    forEachEdge(ring, [&](Vec2 from, Vec2 to) {
        if (const double square = radius * radius - (y - from.y) * (y - from.y); square > 0) {
            take(from.x - std::sqrt(square));
            take(from.x + std::sqrt(square));
        }
        const Vec2 outward = (from - to).normalized().perpendicular() * radius;
        if ((from.y + outward.y > y) != (to.y + outward.y > y))
            take(crossingAt(from + outward, to + outward, y));
    });
    return chord;
}

} // namespace

PlacedMask exactMoves(const Pair &pair, const Progress &progress)
{
    return collidingMoves(pair.a().solidPixels(), pair.b().solidPixels(), progress);
}

Result<MoveVerdicts> pixelMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    return MoveVerdicts{exactMoves(pair, progress)};
}

Result<MoveVerdicts> doubtAllMoves(const Pair &pair, const Trial & /*trial*/, const Progress & /*progress*/)
{
    PlacedMask doubts(movesNear(pair.a().box(), pair.b().box()));
    doubts.fill(doubts.area());
    return MoveVerdicts{{}, doubts};
}

PlacedMask posedAlpha(const PosedSprite &sprite, int threshold)
{
    PlacedMask mask(sprite.pixelBox());
    if (threshold > 0)
        mask.bits = poseMask(BitMask::fromAlpha(sprite.image(), threshold), sprite.sampler(), mask.area());
    else
        mask.fill(mask.area());
    return mask;
}

PlacedMask wideMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress)
{
    const auto pairsIn = [](PlacedMask mask) {
        mask.bits.intersectWith(mask.over(mask.area().translated({1, 0})).bits);
        return mask;
    };
    return collidingMoves(pairsIn(a), pairsIn(b), progress);
}

IntRect boxMoves(const Pair &pair)
{
    const IntRect a = pair.a().pixelBox();
    const IntRect b = pair.b().pixelBox();
    return {a.x - b.right() + 1, a.y - b.bottom() + 1, a.width + b.width - 1, a.height + b.height - 1};
}

IntRect movesNear(const Box &a, const Box &b)
{
    return Box{a.left - b.right, a.top - b.bottom, a.right - b.left, a.bottom - b.top}
        .grown(1)
        .roundedOutward()
        .grown(1);
}

void addOverlappingMoves(PlacedMask &moves, const Ring &a, const Ring &b, double radius)
{
    // Build the Minkowski difference of the two shapes.
    Ring differences;
    for (const Vec2 one : a) {
        for (const Vec2 other : b)
            differences.push_back(one - other);
    }
    Ring hull = convexHull(std::move(differences));
    // Merge points that differ only by rounding, because the edge between them could point in any direction.
    const auto isSame = [](Vec2 one, Vec2 other) { return (one - other).length() < touchTolerance / 8; };
    hull.erase(std::unique(hull.begin(), hull.end(), isSame), hull.end());
    if (hull.size() > 1 && isSame(hull.front(), hull.back()))
        hull.pop_back();
    const IntRect area = Box::around(hull).grown(radius).roundedOutward().grown(1);
    for (int y = area.y; y < area.bottom() && (radius > 0 || hull.size() >= 3); ++y) {
        const Interval chord =
            radius > 0 ? chordNear(hull, radius - touchTolerance, y) : chordInside(hull, y);
        if (chord.min < chord.max)
            moves.fill(IntRect::fromEdges(static_cast<int>(std::floor(chord.min)) + 1, y,
                                          static_cast<int>(std::ceil(chord.max)), y + 1));
    }
}

MoveVerdicts convexMoves(const Ring &a, const Ring &b, double radius)
{
    if (a.empty() || b.empty())
        return {};
    PlacedMask moves(movesNear(Box::around(a).grown(radius), Box::around(b)));
    addOverlappingMoves(moves, a, b, radius);
    return {moves};
}

} // namespace hitlab
