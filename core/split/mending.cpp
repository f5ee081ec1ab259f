// Repairs a convex piece that is too small or thin for a physics engine. Three repairs are tried: removing
// vertices, pushing vertices apart, and thickening the piece's smallest rectangle. The result nearest to the
// original piece wins, by Hausdorff distance at the vertices.

#include "core/geometry/enclosing.h"
#include "core/split/piece.h"
#include "core/split/subdivision.h"

#include <algorithm>
#include <limits>

namespace hitlab {

namespace {

/// How far the farthest vertex of `piece` lies from the outline of `other`.
double strayOf(const Ring &piece, const Ring &other)
{
    double farthest = 0;
    for (const Vec2 point : piece)
        farthest = std::max(farthest, distanceToRing(point, other));
    return farthest;
}

/// Brings the piece within the physics engine's limits by repeatedly dropping a vertex or merging two. Each
/// time, it picks the change that moves the outline least.
std::optional<Ring> withFewerVertices(const Ring &piece, const PieceLimits &limits)
{
    Ring current = piece;
    while (countFlaws(current, limits) > 0) {
        if (current.size() == 3)
            return std::nullopt;
        std::vector<Ring> choices;
        for (size_t i = 0; i < current.size(); ++i) {
            const size_t next = (i + 1) % current.size();
            Ring fewer = current;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            choices.push_back(fewer);
            if ((current[next] - current[i]).length() < limits.spacing) {
                fewer[i % fewer.size()] = (current[i] + current[next]) / 2;
                choices.push_back(fewer);
            }
        }
        const int flaws = countFlaws(current, limits);
        current = *std::ranges::min_element(choices, {}, [&](const Ring &choice) {
            return strayOf(piece, choice) + (countFlaws(choice, limits) < flaws ? 0 : 1);
        });
    }
    return current;
}

/// Pushes apart the vertices that are too close together, by less than half a pixel each.
std::optional<Ring> stretched(Ring piece, const PieceLimits &limits)
{
    constexpr int rounds = 6;
    for (int round = 0; round < rounds && countFlaws(piece, limits) > 0; ++round) {
        for (size_t i = 0; i < piece.size(); ++i) {
            for (size_t j = 0; j < i; ++j) {
                const Vec2 apart = piece[i] - piece[j];
                const double lacking = 1.001 * limits.spacing - apart.length();
                if (lacking >= 1)
                    return std::nullopt;
                const Vec2 push = apart.normalized() * (std::max(lacking, 0.0) / 2);
                piece[i] = piece[i] + push;
                piece[j] = piece[j] - push;
            }
        }
    }
    piece = convexHull(piece);
    return piece.size() >= 3 ? withFewerVertices(piece, limits) : std::nullopt;
}

/// The rectangle around the piece, widened by less than half a pixel on each side.
std::optional<Ring> thickened(const Ring &piece, const PieceLimits &limits)
{
    const Ring corners = smallestRectangle(piece);
    const Vec2 along = (corners[1] - corners[0]).normalized();
    const Vec2 size{(corners[1] - corners[0]).length(), (corners[3] - corners[0]).length()};
    const double least = 1.001 * std::max(limits.spacing, 1.5 * limits.bulge);
    if (least - std::min(size.x, size.y) >= 1)
        return std::nullopt;
    const Vec2 middle = (corners[0] + corners[2]) / 2;
    const Vec2 half = along * (std::max(size.x, least) / 2);
    const Vec2 across = along.perpendicular() * (std::max(size.y, least) / 2);
    return Ring{middle - half - across, middle + half - across, middle + half + across,
                middle - half + across};
}

} // namespace

std::optional<Ring> mendPiece(const Ring &piece, const PieceLimits &limits)
{
    std::optional<Ring> best;
    double least = 1;
    for (const std::optional<Ring> &mended :
         {withFewerVertices(piece, limits), stretched(piece, limits), thickened(piece, limits)}) {
        const double stray = mended ? std::max(strayOf(piece, *mended), strayOf(*mended, piece)) : least;
        if (stray < least) {
            least = stray;
            best = mended;
        }
    }
    return best;
}

} // namespace hitlab
