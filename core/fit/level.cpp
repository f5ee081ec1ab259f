// A rule of thumb on size, the number of parts, and ground that fills a corner of the picture.

#include "core/fit/level.h"

namespace hitlab {
namespace {

/// One screen of a pixel-art game.
constexpr int shortestLevel = 256;
/// Art longer than this is a level whatever it shows.
constexpr int longestProp = 2048;
/// A prop has a few loose parts at most.
constexpr int fewestLevelParts = 6;

} // namespace

bool looksLikeLevel(QSize size, const std::vector<Loop> &loops, const Cell &cell)
{
    const int longest = std::max(size.width(), size.height());
    if (longest < shortestLevel || longest > longestProp)
        return longest > longestProp;
    const auto isPart = [](const Loop &loop) { return signedArea(*loop.traced) >= particleArea; };
    const auto fillsCorner = [&](const Loop &loop) {
        return std::ranges::any_of(*loop.traced, [&](Vec2 point) { return cell.hasCorner(point); });
    };
    return std::ranges::count_if(loops, isPart) >= fewestLevelParts
           || std::ranges::any_of(loops, fillsCorner);
}

} // namespace hitlab
