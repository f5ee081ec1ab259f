#include "core/analysis/seams.h"

#include "core/model/physics.h"

namespace hitlab {

namespace {

/// Edges are compared at this many places a pixel. Box2D's skin of 0.01 m rides over less at any usual scale.
constexpr int seamSamples = 16;
/// How far inside its edge a tile's shapes are sampled, in pixels.
constexpr double seamDepth = 1.0 / 256;

/// One value for each pixel or sample along an edge.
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

/// A slope goes on a pixel higher or lower in the next tile. The tip of one is no edge that goes on.
bool continuesIn(const EdgeProfile &own, const EdgeProfile &other)
{
    int differing = 0;
    for (size_t i = 0; i < own.size(); ++i)
        differing += own[i] != other[i] ? 1 : 0;
    return differing <= 1 && std::ranges::count(own, true) > 1 && std::ranges::count(other, true) > 1;
}

std::vector<SeamFlaw> flawsBetween(const EdgeProfile &art, const EdgeProfile &own, const EdgeProfile &other)
{
    std::vector<SeamFlaw> flaws;
    for (size_t sample = 0; sample < own.size(); ++sample) {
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
    // Where one of them stays short of most of the edge, the tiles are apart.
    for (SeamFlaw &flaw : flaws) {
        if (std::ranges::count(own, true) == 0 || std::ranges::count(other, true) == 0
            || flaw.to - flaw.from > static_cast<double>(std::ranges::count(art, true)) / 2)
            flaw.kind = SeamFlaw::Kind::Gap;
    }
    return flaws;
}

/// Where both shapes are there a pixel further in, one only stops short of its edge: that is a crack, not a
/// step.
void markCracks(std::vector<SeamFlaw> &flaws, const EdgeProfile &ownInside, const EdgeProfile &otherInside)
{
    for (SeamFlaw &flaw : flaws) {
        // A slope's step is also solid a pixel further in.
        constexpr double shortestCrack = 2;
        const auto middle = static_cast<size_t>((flaw.from + flaw.to) / 2 * seamSamples);
        if (flaw.to - flaw.from > shortestCrack && ownInside[middle] && otherInside[middle])
            flaw.kind = SeamFlaw::Kind::Gap;
    }
}

} // namespace

std::vector<Seam> findSeams(const Asset &asset, int tile, const KindTable &kinds, const Progress &progress)
{
    const Frame own = asset.frame(tile, kinds);
    const auto isSolid = [&](const Frame &frame) {
        return std::ranges::any_of(frame.hitboxes,
                                   [&](const Hitbox &hitbox) { return !isSensor(hitbox, kinds); });
    };
    std::vector<Seam> seams;
    for (const TileSide side : {TileSide::Left, TileSide::Top, TileSide::Right, TileSide::Bottom}) {
        const auto facing = static_cast<TileSide>((static_cast<int>(side) + 2) % 4);
        const EdgeProfile art = artProfile(asset.silhouette(tile)->mask(), side);
        const EdgeProfile shapes = shapeProfile(own, side, kinds);
        const int next = tile + (side == TileSide::Left ? -1 : side == TileSide::Right ? 1 : 0);
        std::optional<std::tuple<double, bool, bool>> worst;
        for (int other = 0; other < asset.frameCount() && isSolid(own) && !progress.isCancelled(); ++other) {
            if (asset.art->frames[other].art.size() != own.art.size()
                || !continuesIn(art, artProfile(asset.silhouette(other)->mask(), facing)))
                continue;
            const Frame frame = asset.frame(other, kinds);
            if (!isSolid(frame))
                continue;
            Seam seam{side, other, flawsBetween(art, shapes, shapeProfile(frame, facing, kinds))};
            if (!seam.flaws.empty())
                markCracks(seam.flaws, shapeProfile(own, side, kinds, 1),
                           shapeProfile(frame, facing, kinds, 1));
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
