#include "core/collision/engines/godot_polygons.h"
#include "core/geometry/polygon_ops.h"
#include "core/mask/islands.h"
#include <map>

namespace hitlab::methods {

namespace {

/// Godot counts a pixel as solid if alpha / 255 > 0.1.
constexpr int godotLeastAlpha = 26;
/// The defaults of Godot's editor, in pixels, for how far an outline is grown and how much it is simplified.
constexpr int godotGrowth = 2;
constexpr double godotEpsilon = 2;

BitMask grownPixels(const BitMask &pixels)
{
    BitMask grown = pixels;
    for (int y = -godotGrowth; y <= godotGrowth; ++y) {
        for (int x = -godotGrowth; x <= godotGrowth; ++x) {
            if (x * x + y * y <= godotGrowth * godotGrowth)
                grown.unite(pixels.cropped(IntRect::of(pixels.size()).translated({x, y})), {});
        }
    }
    return grown;
}

/// Traces the outline of an island (a group of connected pixels), counter-clockwise from the top left corner
/// of the pixel `start`. Where two pixels touch only diagonally, the outline is split into separate rings.
std::vector<Ring> walkIsland(const BitMask &pixels, QPoint start)
{
    std::vector<Ring> rings(1);
    Ring corners;
    // The points where two pixels touch only diagonally, which the outline may pass twice. Each is stored
    // with the length of `corners` on the first pass, so that the loop in between can be cut out.
    std::vector<std::pair<QPoint, size_t>> crossings;
    QPoint place = start;
    QPoint heading(-1, 0);
    do {
        const QPoint right(-heading.y(), heading.x());
        const auto isSet = [&](QPoint diagonal) {
            return pixels.test(place.x() + (diagonal.x() - 1) / 2, place.y() + (diagonal.y() - 1) / 2);
        };
        // The walk keeps the island's pixels on its left.
        const bool aheadRight = isSet(heading + right);
        const bool aheadLeft = isSet(heading - right);
        const QPoint next = aheadRight ? right : aheadLeft ? heading : -right;
        if (aheadRight && !aheadLeft) {
            const auto earlier = std::ranges::find(crossings, place, &std::pair<QPoint, size_t>::first);
            if (earlier == crossings.end()) {
                crossings.emplace_back(place, corners.size());
            } else {
                rings.emplace_back(corners.begin() + static_cast<std::ptrdiff_t>(earlier->second),
                                   corners.end());
                corners.resize(earlier->second);
                crossings.erase(earlier, crossings.end());
            }
        }
        place += next;
        if (next == heading && !corners.empty())
            corners.pop_back();
        corners.push_back(Vec2::of(place));
        heading = next;
    } while (place != start);
    rings.front() = corners;
    return rings;
}

/// Simplifies an open path with the Douglas-Peucker algorithm. As in Godot, the first half of a split path
/// ends one point before the split point.
Ring simplifiedPath(const Ring &path, double epsilon)
{
    Ring kept;
    std::vector<std::pair<size_t, size_t>> waiting{{0, path.size() - 1}};
    while (!waiting.empty()) {
        const auto [first, last] = waiting.back();
        waiting.pop_back();
        const Vec2 along = path[last] - path[first];
        size_t farthest = first;
        double greatest = 0;
        for (size_t index = first + 1; index < last; ++index) {
            const Vec2 off = path[index] - path[first];
            const double distance =
                along.x == 0 ? std::abs(off.x) : std::abs(cross(along, off)) / along.length();
            if (distance > greatest)
                std::tie(farthest, greatest) = std::pair(index, distance);
        }
        if (greatest > epsilon) {
            waiting.insert(waiting.end(), {{farthest, last}, {first, farthest - 1}});
            continue;
        }
        kept.push_back(path[first]);
        if (last != first)
            kept.push_back(path[last]);
    }
    return kept;
}

Ring simplifiedRing(const Ring &ring, double epsilon)
{
    constexpr size_t fewestToSimplify = 9;
    if (ring.size() < fewestToSimplify)
        return ring;
    Ring kept = simplifiedPath(ring, epsilon);
    if (kept.back().y > kept.front().y && (kept.back() - kept.front()).length() < epsilon / 2) {
        kept.front().y = kept.back().y;
        kept.pop_back();
    }
    return kept;
}

/// Returns shapes whose union is the ring grown by `distance`: the ring, a strip outside each edge, and a
/// join at each convex corner. A join is mitred, or cut square if its tip would be more than twice `distance`
/// away.
std::vector<Shape> inflatedParts(Ring ring, double distance)
{
    wind(ring, true);
    std::vector<Shape> parts{Polygon{ring}};
    const auto tenths = [](Vec2 point) { return (point * 10).rounded() / 10; };
    for (size_t index = 0; index < ring.size(); ++index) {
        const Vec2 corner = ring[index];
        const Vec2 next = ring[(index + 1) % ring.size()];
        const Vec2 in = (corner - ring[(index + ring.size() - 1) % ring.size()]).normalized();
        const Vec2 out = (next - corner).normalized();
        const Vec2 before = -in.perpendicular() * distance;
        const Vec2 after = -out.perpendicular() * distance;
        parts.emplace_back(Polygon{{corner, tenths(corner + after), tenths(next + after), next}});
        if (cross(in, out) <= 0)
            continue;
        const double halfTurn = std::acos(std::clamp(dot(in, out), -1.0, 1.0)) / 2;
        const double reach = distance * std::tan(dot(in, out) > -0.5 ? halfTurn : halfTurn / 2);
        parts.emplace_back(Polygon{{corner, tenths(corner + before), tenths(corner + before + in * reach),
                                    tenths(corner + after - out * reach), tenths(corner + after)}});
    }
    return parts;
}

/// The ring, grown as Godot's editor grows it and clipped to the frame. Empty if nothing is left.
Ring inflatedInFrame(const Ring &ring, QSize frame)
{
    std::vector<Polygon> parts =
        commonParts(inflatedParts(ring, godotEpsilon), std::vector<Shape>{Box::of(IntRect::of(frame))});
    if (parts.empty())
        return {};
    Ring outline = std::ranges::max(parts, {}, [](const Polygon &part) {
                       return std::abs(signedArea(part.outline));
                   }).outline;
    // Make the outline run in the same direction as the original ring. Godot's editor drops each point that
    // is within half a pixel of the previous one, so the direction decides which points remain.
    wind(outline, signedArea(ring) > 0);
    Ring kept;
    for (const Vec2 point : outline) {
        if (const Vec2 tenths = (point * 10).rounded() / 10;
            (tenths - (kept.empty() ? outline.back() : kept.back())).length() > 0.51)
            kept.push_back(tenths);
    }
    return kept;
}

} // namespace

std::vector<Ring> godotOutlines(const BitMask &pixels, double epsilon)
{
    const double limited = std::min(epsilon, std::min(pixels.width(), pixels.height()) / 2.0);
    std::vector<Ring> outlines;
    int nextIsland = 0;
    for (const Islands::LabelledRun &run : findIslands(pixels, Connectivity::Eight).runs) {
        if (run.island != nextIsland)
            continue;
        ++nextIsland;
        for (const Ring &ring : walkIsland(pixels, {run.run.begin, run.y})) {
            if (Ring kept = simplifiedRing(ring, limited); kept.size() >= 3)
                outlines.push_back(std::move(kept));
        }
    }
    return outlines;
}

GodotPolygons::GodotPolygons(const QImage &image)
{
    for (const Ring &outline :
         godotOutlines(grownPixels(BitMask::fromAlpha(image, godotLeastAlpha)), godotEpsilon)) {
        if (Ring ring = inflatedInFrame(outline, image.size()); ring.size() >= 3)
            rings.push_back(std::move(ring));
    }
}

} // namespace hitlab::methods
