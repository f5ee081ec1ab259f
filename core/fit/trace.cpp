// Traces a mask's outlines by walking along the edges between pixels, with the solid pixels on the right
// ("crack following").

#include "core/fit/trace.h"

#include <QHash>

#include <map>

namespace hitlab {
namespace {

/// Traces one ring along the boundaries between solid and empty pixels, starting with the top edge of the
/// pixel `start`. Each pixel whose top edge it follows is set in `passed`, so that the ring is not traced
/// twice.
Ring followEdges(const BitMask &mask, QPoint start, Connectivity connectivity, double nudge, BitMask &passed)
{
    Ring ring;
    QPoint at = start;
    QPoint heading(1, 0);
    do {
        if (heading.x() == 1)
            passed.set(at.x(), at.y());
        at += heading;
        const QPoint rightward(-heading.y(), heading.x());
        const auto isSolidAhead = [&](QPoint side) {
            const QPoint diagonal = heading + side;
            return mask.test(at.x() + (diagonal.x() - 1) / 2, at.y() + (diagonal.y() - 1) / 2);
        };
        const bool left = isSolidAhead(-rightward);
        const bool right = isSolidAhead(rightward);
        if (right && !left)
            continue;
        const QPoint turned = left && (right || connectivity == Connectivity::Eight) ? -rightward : rightward;
        ring.push_back(Vec2::of(at) + Vec2::of(turned - heading) * (left && !right ? nudge : 0));
        heading = turned;
    } while (at != start || heading.x() != 1);
    std::rotate(ring.begin(), ring.end() - 1, ring.end());
    return ring;
}

template <typename Visit>
void forEachTracedRing(const BitMask &mask, Connectivity connectivity, double nudge, Visit visit)
{
    BitMask passed(mask.size());
    for (const auto &[y, run, part] : findIslands(mask, connectivity).runs) {
        for (int x = run.begin; x < run.end; ++x) {
            if (!mask.test(x, y - 1) && !passed.testInside(x, y))
                visit(followEdges(mask, {x, y}, connectivity, nudge, passed), part);
        }
    }
}

void addRingTo(Polygon &polygon, Ring ring)
{
    if (signedArea(ring) > 0)
        polygon.outline = std::move(ring);
    else
        polygon.holes.push_back(std::move(ring));
}

} // namespace

Loop Loop::of(Ring ring, int part)
{
    Loop loop{.part = part};
    for (const Vec2 point : ring)
        loop.corners.push_back({point, static_cast<int>(loop.corners.size())});
    loop.traced = std::make_shared<const Ring>(std::move(ring));
    return loop;
}

Ring Loop::ring() const
{
    Ring points(corners.size());
    std::ranges::transform(corners, points.begin(), &Corner::at);
    return points;
}

std::vector<Ring> ringsOf(const std::vector<Loop> &loops)
{
    std::vector<Ring> rings(loops.size());
    std::ranges::transform(loops, rings.begin(), &Loop::ring);
    return rings;
}

int cornerCount(const std::vector<Loop> &loops)
{
    size_t count = 0;
    for (const Loop &loop : loops)
        count += loop.corners.size();
    return static_cast<int>(count);
}

std::vector<Polygon> polygonsOf(const std::vector<Loop> &loops)
{
    std::map<int, Polygon> parts;
    for (const Loop &loop : loops)
        addRingTo(parts[loop.part], loop.ring());
    std::vector<Polygon> polygons;
    polygons.reserve(parts.size());
    for (auto &[part, polygon] : parts)
        polygons.push_back(std::move(polygon));
    return polygons;
}

std::vector<Polygon> exactOutline(const BitMask &mask)
{
    std::vector<Polygon> parts;
    forEachTracedRing(mask, Connectivity::Four, 0, [&](const Ring &ring, int part) {
        parts.resize(std::max<size_t>(parts.size(), part + 1));
        // Where the ring returns to an earlier corner, split that loop off as a ring of its own.
        Ring open;
        QHash<QPoint, size_t> places;
        for (const Vec2 point : ring) {
            const size_t earlier = places.value(point.pixel(), open.size());
            if (earlier < open.size()) {
                addRingTo(parts[part], Ring(open.begin() + static_cast<std::ptrdiff_t>(earlier), open.end()));
                for (; open.size() > earlier; open.pop_back())
                    places.remove(open.back().pixel());
            }
            places.insert(point.pixel(), open.size());
            open.push_back(point);
        }
        addRingTo(parts[part], open);
    });
    return parts;
}

std::vector<Loop> traceLoops(const BitMask &mask, Connectivity connectivity)
{
    std::vector<Loop> loops;
    forEachTracedRing(mask, connectivity, 1.0 / 8,
                      [&](Ring ring, int part) { loops.push_back(Loop::of(std::move(ring), part)); });
    return loops;
}

} // namespace hitlab
