// Divides and merges convex pieces. A piece is split recursively along its cheapest diagonal. Neighbouring
// pieces are merged by removing their shared edge, as in Hertel and Mehlhorn's algorithm.

#include "core/split/piece.h"

#include "core/split/subdivision.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

namespace hitlab {

namespace {

double bulgeIn(const Ring &ring, size_t index)
{
    return bulgeOf(ring[(index + ring.size() - 1) % ring.size()], ring[index],
                   ring[(index + 1) % ring.size()]);
}

/// Returns the ring's vertices from index `first` to index `last`, wrapping round at the end.
Ring arcOf(const Ring &ring, size_t first, size_t last)
{
    Ring arc{ring[first % ring.size()]};
    for (size_t i = first; i % ring.size() != last % ring.size(); ++i)
        arc.push_back(ring[(i + 1) % ring.size()]);
    return arc;
}

/// Cuts the piece into wedges that meet near its middle. Cutting a round outline along diagonals would leave
/// slivers.
std::vector<Ring> fanOf(const Ring &piece)
{
    const size_t count = piece.size();
    // Put the wedges' common tip slightly off the middle. In symmetric art the middle is a pixel centre,
    // which cuts must avoid (see passesPixelCentre()).
    Vec2 hub = piece[0] * 0.0137 + piece[count / 3] * 0.0063;
    for (const Vec2 point : piece)
        hub = hub + point * (0.98 / static_cast<double>(count));
    constexpr size_t edgesEach = mostPieceVertices - 2;
    std::vector<Ring> wedges;
    for (size_t first = 0; first < count;) {
        const size_t left = count - first;
        const size_t wedgesLeft = (left + edgesEach - 1) / edgesEach;
        size_t last = first + (left + wedgesLeft - 1) / wedgesLeft;
        while (last > first + 1 && bulgeOf(piece[last % count], hub, piece[first]) <= onLineTolerance)
            --last;
        wedges.push_back(arcOf(piece, first, last));
        wedges.back().push_back(hub);
        first = last;
    }
    return wedges;
}

using Halves = std::array<Ring, 2>;

/// Cuts the piece from this vertex straight across, to a new vertex on the far side.
std::optional<Halves> cutAcross(const Ring &piece, size_t index)
{
    const size_t count = piece.size();
    const Vec2 along = piece[(index + 1) % count] - piece[(index + count - 1) % count];
    for (size_t i = index + 1; i + 1 < index + count; ++i) {
        const Vec2 from = piece[i % count];
        const Vec2 to = piece[(i + 1) % count];
        const double fromSide = dot(from - piece[index], along);
        const double toSide = dot(to - piece[index], along);
        if (fromSide > 0 && toSide < 0) {
            const Vec2 point = from + (to - from) * fromSide / (fromSide - toSide);
            Halves halves{arcOf(piece, index, i), arcOf(piece, i + 1, index)};
            halves[0].push_back(point);
            halves[1].insert(halves[1].begin(), point);
            return halves;
        }
    }
    return std::nullopt;
}

} // namespace

double thicknessOf(const Ring &piece)
{
    double least = std::numeric_limits<double>::infinity();
    forEachEdge(piece, [&](Vec2 from, Vec2 to) {
        const Vec2 along = (to - from).normalized();
        double width = 0;
        for (const Vec2 point : piece)
            width = std::max(width, cross(along, point - from));
        least = std::min(least, width);
    });
    return least;
}

int countFlaws(const Ring &piece, const PieceLimits &limits)
{
    int flaws = 0;
    for (size_t i = 0; i < piece.size(); ++i) {
        flaws += bulgeIn(piece, i) < limits.bulge ? 1 : 0;
        for (size_t j = 0; j < i; ++j) {
            const Vec2 apart = piece[i] - piece[j];
            flaws += dot(apart, apart) < limits.spacing * limits.spacing ? 1 : 0;
        }
    }
    return flaws;
}

double costOf(const Ring &piece, const PieceLimits &limits)
{
    const double thickness = std::max(thicknessOf(piece), onLineTolerance);
    const Box box = Box::around(piece);
    const double slenderness = std::max(box.width(), box.height()) / thickness;
    const bool isSliver = thickness < 0.5 || (thickness < 0.999 && slenderness > 20);
    const size_t parts = (piece.size() + mostPieceVertices - 5) / (mostPieceVertices - 2);
    return static_cast<double>(parts) + 1.5 * countFlaws(piece, limits) + (isSliver ? 1.5 : 0)
           + std::min(slenderness, 100.0) / 200;
}

bool passesPixelCentre(Vec2 from, Vec2 to)
{
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return passesPixelCentre({from.y, from.x}, {to.y, to.x});
    constexpr double near = 1e-3;
    const Box box = Box::between(from, to);
    for (auto row = static_cast<int>(std::ceil(box.top + near - 0.5)); row + 0.5 < box.bottom - near; ++row) {
        const double x = crossingAt(from, to, row + 0.5);
        if (std::abs(x - std::floor(x) - 0.5) < near)
            return true;
    }
    return false;
}

void divideInto(std::vector<Ring> &parts, const Ring &piece, const PieceLimits &limits)
{
    const size_t count = piece.size();
    if (count > 2 * mostPieceVertices - 2) {
        for (const Ring &wedge : fanOf(piece))
            divideInto(parts, wedge, limits);
        return;
    }
    const bool isTooLong = count > mostPieceVertices;
    std::optional<Halves> best;
    double lowest = isTooLong ? std::numeric_limits<double>::infinity() : costOf(piece, limits);
    const auto consider = [&](const Halves &halves) {
        double cost = costOf(halves[0], limits) + costOf(halves[1], limits);
        if (cost < lowest && passesPixelCentre(halves[0].front(), halves[0].back()))
            cost += 0.4;
        if (cost < lowest) {
            lowest = cost;
            best = halves;
        }
    };
    for (size_t i = 0; i < count && lowest > 2; ++i) {
        for (size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j)
            consider({arcOf(piece, i, j), arcOf(piece, j, i)});
        if (const std::optional<Halves> halves =
                !isTooLong && bulgeIn(piece, i) < limits.bulge ? cutAcross(piece, i) : std::nullopt)
            consider(*halves);
    }
    if (!best) {
        parts.push_back(piece);
        return;
    }
    for (const Ring &half : *best)
        divideInto(parts, half, limits);
}

void mergeNeighbours(std::vector<Ring> &pieces, const PieceLimits &limits)
{
    std::map<std::array<double, 4>, size_t> owners;
    for (size_t index = 0; index < pieces.size(); ++index) {
        Ring &piece = pieces[index];
        for (size_t i = 0; i < piece.size(); ++i) {
            const Vec2 from = piece[i];
            const Vec2 to = piece[(i + 1) % piece.size()];
            const auto owner = owners.find({to.x, to.y, from.x, from.y});
            if (owner == owners.end() || pieces[owner->second].empty())
                continue;
            Ring &other = pieces[owner->second];
            const auto start = static_cast<size_t>(std::ranges::find(other, from) - other.begin());
            Ring both = arcOf(other, start, start + other.size() - 2);
            std::ranges::copy(arcOf(piece, i + 1, i + piece.size() - 1), std::back_inserter(both));
            both = withoutStraightCorners(both);
            if (both.size() <= mostPieceVertices && countFlaws(both, limits) == 0
                && costOf(both, limits) < costOf(piece, limits) + costOf(other, limits)) {
                piece = both;
                other.clear();
            }
        }
        forEachEdge(piece, [&](Vec2 from, Vec2 to) { owners[{from.x, from.y, to.x, to.y}] = index; });
    }
    std::erase_if(pieces, [](const Ring &piece) { return piece.empty(); });
}

} // namespace hitlab
