#include "core/fit/surfaces.h"
#include "core/geometry/polygon_ops.h"
#include "core/mask/islands.h"

namespace hitlab {

namespace {

/// The top profile of one connected part: for each column, the row of its highest pixel.
struct Skyline {
    IntRect box;
    std::vector<int> tops;

    /// The greatest height, in pixels, of a bump or notch that still counts as surface texture.
    int depth() const { return std::max(2, qRound(std::min({0.35 * box.height, 0.14 * box.width, 64.0}))); }

    /// Smooths the skyline with a running median, which keeps steps and slopes but removes narrow bumps.
    std::vector<int> smoothed() const
    {
        const int reach = std::clamp(box.width / 10, 2, 24);
        std::vector<int> medians;
        std::vector<int> window;
        for (int x = 0; x < box.width; ++x) {
            window.assign(tops.begin() + std::max(0, x - reach),
                          tops.begin() + std::min(box.width, x + reach + 1));
            const auto middle = window.begin() + std::ssize(window) / 2;
            std::nth_element(window.begin(), middle, window.end());
            medians.push_back(*middle);
        }
        return medians;
    }

    /// How often the skyline changes between rising and falling within the span.
    int turnsIn(Run span) const
    {
        int turns = 0;
        int direction = 0;
        for (int x = span.begin + 1; x < span.end; ++x) {
            const int change = std::clamp(tops[x] - tops[x - 1], -1, 1);
            turns += change * direction < 0 ? 1 : 0;
            direction = change == 0 ? direction : change;
        }
        return turns;
    }
};

void levelSpan(BitMask &mask, const Skyline &skyline, Run span)
{
    std::vector<int> sorted(skyline.tops.begin() + span.begin, skyline.tops.begin() + span.end);
    std::ranges::sort(sorted);
    // Put the flat surface a little below the median height, so that it passes through the lower half of any
    // grass.
    const int level = sorted[sorted.size() * 3 / 5];
    const auto isTexture = [&](int x) {
        return x >= 0 && x < skyline.box.width && std::abs(skyline.tops[x] - level) <= skyline.depth();
    };
    // If the span ends near the left or right end of the art, extend it over the remaining rough surface. The
    // running median is unreliable near the ends.
    while (span.begin <= skyline.box.width / 8 && isTexture(span.begin - 1))
        --span.begin;
    while (span.end >= skyline.box.width * 7 / 8 && isTexture(span.end))
        ++span.end;
    for (int x = span.begin; x < span.end; ++x) {
        const int top = skyline.tops[x];
        for (int y = std::min(top, level); isTexture(x) && y < std::max(top, level); ++y)
            mask.fill(y, {skyline.box.x + x, skyline.box.x + x + 1}, y >= level);
    }
}

/// Straightens the longest horizontal stretch first, and then the stretches on either side of it.
void straighten(BitMask &mask, const Skyline &skyline, const std::vector<int> &smooth, Run within)
{
    constexpr int fewestTurns = 3;
    const int shortest = std::clamp(skyline.box.width / 3, 10, 48);
    // If the smoothed surface rises or falls by more than this, it is a hill and not a rough floor.
    const int sway = std::clamp(skyline.depth() / 2, 1, 12);
    Run longest;
    for (int begin = within.begin; begin + std::max(shortest, longest.end - longest.begin + 1) <= within.end;
         ++begin) {
        int end = begin;
        for (int low = smooth[begin], high = low;
             end < within.end && std::max(high, smooth[end]) - std::min(low, smooth[end]) <= sway; ++end)
            std::tie(low, high) = std::minmax({low, high, smooth[end]});
        if (end - begin > longest.end - longest.begin)
            longest = {begin, end};
    }
    if (longest.end - longest.begin < shortest)
        return;
    if (skyline.turnsIn(longest) >= fewestTurns)
        levelSpan(mask, skyline, longest);
    straighten(mask, skyline, smooth, {within.begin, longest.begin});
    straighten(mask, skyline, smooth, {longest.end, within.end});
}

} // namespace

BitMask withStraightTops(BitMask mask)
{
    const Islands parts = findIslands(mask, Connectivity::Eight);
    std::vector<Skyline> skylines;
    skylines.reserve(parts.boxes.size());
    for (const IntRect &box : parts.boxes)
        skylines.push_back({box, std::vector<int>(box.width, box.bottom())});
    for (const auto &[y, run, part] : parts.runs) {
        Skyline &skyline = skylines[part];
        for (int x = run.begin - skyline.box.x; x < run.end - skyline.box.x; ++x)
            skyline.tops[x] = std::min(skyline.tops[x], y);
    }
    for (const Skyline &skyline : skylines) {
        if (skyline.box.width >= 10 && skyline.box.height > 2)
            straighten(mask, skyline, skyline.smoothed(), {0, skyline.box.width});
    }
    return mask;
}

BitMask withoutSlits(BitMask mask)
{
    const int widest = std::max(1, qRound(std::min(0.3 * std::min(mask.width(), mask.height()),
                                                   0.18 * std::max(mask.width(), mask.height()))));
    const BitMask given = mask;
    std::vector<int> lastSolid(mask.width(), -1);
    for (int y = 0; y < mask.height(); ++y) {
        const std::vector<Run> runs = given.runs(y);
        for (size_t index = 0; index < runs.size(); ++index) {
            if (index > 0 && runs[index].begin - runs[index - 1].end <= widest)
                mask.fill(y, {runs[index - 1].end, runs[index].begin});
            for (int x = runs[index].begin; x < runs[index].end; ++x) {
                const int above = std::exchange(lastSolid[x], y);
                for (int row = above + 1; above >= 0 && y - above <= widest + 1 && row < y; ++row)
                    mask.set(x, row);
            }
        }
    }
    return mask;
}

Polygon withFlatBase(const Polygon &polygon, QSize art)
{
    const double ground = art.height();
    const double line = ground - std::max(1.0, std::min(0.1 * art.height(), 0.15 * art.width()));
    Ring ring = polygon.outline;
    const auto firstAbove = std::ranges::find_if(ring, [line](Vec2 point) { return point.y < line; });
    if (firstAbove == ring.end())
        return polygon;
    std::rotate(ring.begin(), firstAbove, ring.end());
    Ring flat;
    for (size_t first = 0; first < ring.size(); ++first) {
        size_t last = first;
        while (ring[first].y >= line && last + 1 < ring.size() && ring[last + 1].y >= line)
            ++last;
        const auto crossing = [line](Vec2 low, Vec2 high) {
            return std::round(low.x + (high.x - low.x) * (low.y - line) / (low.y - high.y));
        };
        // Choose the ends of the flat base. Use the outermost corners near the ground if they are far enough
        // apart. Otherwise use the points where the edges beside them cross the height `line`.
        const bool isWide = std::abs(ring[last].x - ring[first].x) >= 0.2 * art.width();
        const bool isLow = ring[first].y >= line;
        const double from = !isLow || isWide ? ring[first].x : crossing(ring[first], ring[first - 1]);
        const double to =
            !isLow || isWide ? ring[last].x : crossing(ring[last], ring[(last + 1) % ring.size()]);
        if (isLow && std::abs(to - from) >= 0.2 * art.width())
            flat.insert(flat.end(), {{from, ground}, {to, ground}});
        else
            flat.insert(flat.end(), ring.begin() + static_cast<std::ptrdiff_t>(first),
                        ring.begin() + static_cast<std::ptrdiff_t>(last) + 1);
        first = last;
    }
    const Polygon based{withoutStraightCorners(flat), polygon.holes};
    return based.outline.size() < 3 || findFlaw(based) ? polygon : based;
}

} // namespace hitlab
