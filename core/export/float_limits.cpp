#include "core/export/float_limits.h"

#include <limits>

namespace hitlab {

bool hasAreaInFloats(const Ring &piece, Vec2 origin, double pixelsPerMeter)
{
    std::vector<std::pair<float, float>> points;
    for (const Vec2 point : piece)
        points.emplace_back(static_cast<float>(point.x - origin.x) / static_cast<float>(pixelsPerMeter),
                            static_cast<float>(point.y - origin.y) / static_cast<float>(pixelsPerMeter));
    // The rounding error depends on which vertex the engine starts its sum from, so try every vertex as the
    // start.
    for (size_t start = 0; start < points.size(); ++start) {
        float area = 0;
        for (size_t step = 0; step < points.size(); ++step) {
            const auto [x, y] = points[(start + step) % points.size()];
            const auto [nextX, nextY] = points[(start + step + 1) % points.size()];
            // `volatile` stops the compiler from fusing the operations, so each product is rounded
            // separately.
            const volatile float along = x * nextY;
            const volatile float across = y * nextX;
            area += 0.5F * (along - across);
        }
        if (area <= std::numeric_limits<float>::epsilon())
            return false;
    }
    return true;
}

bool hasInertiaInFloats(std::span<const Shape> parts, Vec2 origin)
{
    // The inertia is the difference of two large sums, and rounding may lose this fraction of them. The
    // engine does a few operations on the sums, and each may be off by half a unit in the last place.
    constexpr double lostShare = 8 * double{std::numeric_limits<float>::epsilon()};
    double mass = 0;
    Vec2 moment;
    double inertia = 0;
    for (const Shape &part : parts) {
        const Ring ring = asPolygon(part, 16).outline;
        forEachEdge(ring, [&](Vec2 first, Vec2 second) {
            const Vec2 from = first - origin;
            const Vec2 to = second - origin;
            mass += cross(from, to) / 2;
            moment = moment + (from + to) * (cross(from, to) / 6);
            inertia += cross(from, to) * (dot(from, from) + dot(from, to) + dot(to, to)) / 12;
        });
    }
    return mass <= 0 || inertia - dot(moment, moment) / mass > lostShare * inertia;
}

} // namespace hitlab
