#include "core/analysis/seams.h"

#include "core/model/physics.h"
#include "core/model/seen_pixels.h"

namespace hitlab {

namespace {

/// The number of samples per pixel at which the edges of neighbouring tiles are compared. A height difference
/// of less than one sample goes unnoticed, but is harmless: at any usual scale, it is within Box2D's
/// collision margin of 0.01 m.
constexpr int seamSamples = 16;
/// A tile's collision shapes are sampled along a line this many pixels inside the tile's edge.
constexpr double seamDepth = 1.0 / 256;

/// Whether each pixel or sample along a tile's edge is solid.
using EdgeProfile = std::vector<bool>;

bool isUpright(TileSide side)
{
    return side == TileSide::Left || side == TileSide::Right;
}

Vec2 onEdge(QSize size, TileSide side, double along, double depth)
{
    const double across = side == TileSide::Right    ? size.width() - depth
                          : side == TileSide::Bottom ? size.height() - depth
                                                     : depth;
    return isUpright(side) ? Vec2{across, along} : Vec2{along, across};
}

EdgeProfile artProfile(const BitMask &mask, TileSide side)
{
    EdgeProfile solid;
    for (int along = 0; along < (isUpright(side) ? mask.height() : mask.width()); ++along) {
        const QPoint pixel = onEdge(mask.size(), side, along + 0.5, 0.5).pixel();
        solid.push_back(mask.test(pixel.x(), pixel.y()));
    }
    return solid;
}

EdgeProfile shapeProfile(const Frame &frame, TileSide side, const KindTable &kinds, double depth = seamDepth)
{
    const QSize size = frame.art.size();
    EdgeProfile solid(size_t{seamSamples} * (isUpright(side) ? size.height() : size.width()));
    for (const Hitbox &hitbox : frame.hitboxes) {
        for (size_t sample = 0; sample < solid.size() && !isSensor(hitbox, kinds); ++sample)
            solid[sample] =
                solid[sample]
                || contains(hitbox.shape,
                            onEdge(size, side, (static_cast<double>(sample) + 0.5) / seamSamples, depth));
    }
    return solid;
}

/// True if the art of one tile continues in the next, judging by the solid pixels on their facing edges. Up
/// to `slack` pixels may differ, because a slope continues a pixel higher or lower in the next tile. False if
/// either edge has at most one solid pixel, such as the tip of a slope.
bool continuesIn(const EdgeProfile &own, const EdgeProfile &other, int slack)
{
    int differing = 0;
    for (size_t i = 0; i < own.size(); ++i)
        differing += own[i] != other[i] ? 1 : 0;
    return differing <= slack && std::ranges::count(own, true) > 1 && std::ranges::count(other, true) > 1;
}

std::vector<SeamFlaw> flawsBetween(const EdgeProfile &art, const EdgeProfile &own, const EdgeProfile &other)
{
    // Decoration such as grass often sticks up above both tiles' collision shapes. Start the comparison below
    // it, so that it is not reported as a gap.
    const size_t grassEnd = std::ranges::find(art, true) - art.begin() + art.size() / 4;
    const size_t floor =
        std::min(std::ranges::find(own, true) - own.begin(), std::ranges::find(other, true) - other.begin());
    std::vector<SeamFlaw> flaws;
    for (size_t sample = floor <= grassEnd * seamSamples ? floor : 0; sample < own.size(); ++sample) {
        const size_t pixel = sample / seamSamples;
        const bool isWellInArt =
            art[pixel] && art[std::max<size_t>(pixel, 1) - 1] && art[std::min(pixel + 1, art.size() - 1)];
        if (own[sample] == other[sample] && (own[sample] || !isWellInArt))
            continue;
        const double from = static_cast<double>(sample) / seamSamples;
        if (flaws.empty() || flaws.back().to != from)
            flaws.push_back({SeamFlaw::Kind::Step, from});
        flaws.back().to = from + 1.0 / seamSamples;
        if (!own[sample] && !other[sample])
            flaws.back().kind = SeamFlaw::Kind::Gap;
    }
    // A mismatch is a gap, and not a ledge (Kind::Step), if either tile has no collision shape on this edge,
    // or if the mismatch covers more than half of the edge's solid pixels.
    for (SeamFlaw &flaw : flaws) {
        if (std::ranges::count(own, true) == 0 || std::ranges::count(other, true) == 0
            || flaw.to - flaw.from > static_cast<double>(std::ranges::count(art, true)) / 2)
            flaw.kind = SeamFlaw::Kind::Gap;
    }
    return flaws;
}

/// Finds mismatches that look like a ledge (Kind::Step) but are really a thin crack, and marks them as gaps.
/// In a crack, both tiles' shapes are solid one pixel in from the shared edge, so one shape merely stops
/// short of that edge.
void markCracks(std::vector<SeamFlaw> &flaws, const EdgeProfile &ownInside, const EdgeProfile &otherInside)
{
    for (SeamFlaw &flaw : flaws) {
        // Mismatches up to this many pixels long are never treated as cracks. On a slope, a small real ledge
        // would also pass the test below.
        constexpr double shortestCrack = 2;
        const auto middle = static_cast<size_t>((flaw.from + flaw.to) / 2 * seamSamples);
        if (flaw.to - flaw.from > shortestCrack && ownInside[middle] && otherInside[middle])
            flaw.kind = SeamFlaw::Kind::Gap;
    }
}

Frame tileAsItCollides(const Asset &asset, int tile, const KindTable &kinds)
{
    Frame frame = asset.frame(tile, kinds);
    if (isWholeCellSolid(asset, tile))
        fillCell(frame, kinds);
    return frame;
}

/// Compares one side of a tile with other tiles.
class SeamFinder
{
public:
    SeamFinder(const Asset &asset, int tile, TileSide side, const KindTable &kinds)
        : m_asset(asset), m_kinds(kinds), m_side(side), m_own(tileAsItCollides(asset, tile, kinds)),
          m_art(artOf(tile, side)), m_shapes(shapeProfile(m_own, side, kinds))
    {
    }

    /// Returns the ledges and gaps where this tile's collision shapes meet those of the tile `other`. Returns
    /// nullopt unless both tiles are solid and their art lines up along the shared edge. `isPlaced` means
    /// that a map really puts the tiles side by side. The art may then differ more, as ragged grass does.
    std::optional<std::vector<SeamFlaw>> flawsTo(int other, bool isPlaced) const
    {
        const auto facing = static_cast<TileSide>((static_cast<int>(m_side) + 2) % 4);
        if (!isSolid(m_own) || m_asset.art->frames[other].art.size() != m_own.art.size()
            || !continuesIn(m_art, artOf(other, facing), isPlaced ? static_cast<int>(m_art.size()) / 4 : 1))
            return std::nullopt;
        const Frame frame = tileAsItCollides(m_asset, other, m_kinds);
        if (!isSolid(frame))
            return std::nullopt;
        std::vector<SeamFlaw> flaws = flawsBetween(m_art, m_shapes, shapeProfile(frame, facing, m_kinds));
        if (!flaws.empty())
            markCracks(flaws, shapeProfile(m_own, m_side, m_kinds, 1),
                       shapeProfile(frame, facing, m_kinds, 1));
        return flaws;
    }

private:
    EdgeProfile artOf(int tile, TileSide side) const
    {
        return artProfile(seenPixels(m_asset.editedArt(tile), m_asset.recipe.settings.threshold)->mask(),
                          side);
    }
    bool isSolid(const Frame &frame) const
    {
        return std::ranges::any_of(frame.hitboxes,
                                   [this](const Hitbox &hitbox) { return !isSensor(hitbox, m_kinds); });
    }

    const Asset &m_asset;
    const KindTable &m_kinds;
    TileSide m_side;
    Frame m_own;
    EdgeProfile m_art;
    EdgeProfile m_shapes;
};

} // namespace

std::vector<Seam> findSeams(const Asset &asset, int tile, const KindTable &kinds,
                            const TileNeighbours &placed, const Progress &progress)
{
    const bool isPlaced = !std::ranges::all_of(placed, &std::set<int>::empty);
    std::vector<Seam> seams;
    for (const TileSide side : {TileSide::Left, TileSide::Top, TileSide::Right, TileSide::Bottom}) {
        const SeamFinder finder(asset, tile, side, kinds);
        const int next = tile + (side == TileSide::Left ? -1 : side == TileSide::Right ? 1 : 0);
        std::optional<std::tuple<double, bool, bool>> worst;
        for (int other = 0; other < asset.frameCount() && !progress.isCancelled(); ++other) {
            if (isPlaced && !placed.at(static_cast<size_t>(side)).contains(other))
                continue;
            const std::optional<std::vector<SeamFlaw>> flaws = finder.flawsTo(other, isPlaced);
            if (!flaws && !isPlaced)
                continue;
            const Seam seam{side, other, flaws.value_or(std::vector<SeamFlaw>())};
            double length = 0;
            for (const SeamFlaw &flaw : seam.flaws)
                length += flaw.to - flaw.from;
            if (const std::tuple rank{length, other == next, other == tile}; !worst || rank > *worst) {
                if (!std::exchange(worst, rank))
                    seams.emplace_back();
                seams.back() = seam;
            }
        }
    }
    return seams;
}

} // namespace hitlab
