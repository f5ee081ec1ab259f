// Guesses whether a picture is a game level, from its size, its number of islands, and whether ground fills
// one of its corners.

#include "core/fit/level.h"

namespace hitlab {
namespace {

/// Art shorter than this many pixels, about one screen of a pixel-art game, is never taken for a game level.
constexpr int shortestLevel = 256;
/// Art longer than this is a level whatever it shows.
constexpr int longestProp = 2048;
/// Art with at least this many separate islands counts as a level. A single object has fewer.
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
