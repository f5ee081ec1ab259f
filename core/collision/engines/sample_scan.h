#pragma once

#include "core/collision/method.h"
#include <array>

namespace hitlab::methods {

// The pixel loop that the pygame, Scratch and GameMaker collision methods share. It looks for a point of a
// grid at which both sprites are solid.

/// The pixels with alpha >= Threshold, ignoring the sprite's own threshold and mask edits. Art::derived()
/// caches them.
template <int Threshold>
struct AlphaPixels : Silhouette {
    explicit AlphaPixels(const QImage &image) : Silhouette(BitMask::fromAlpha(image, Threshold)) {}
};

/// A grid of sample points, one pixel apart. The sample (i, j) of `area` lies at (i, j) + `offset` in the
/// world.
struct SampleGrid {
    IntRect area;
    Vec2 offset;

    /// The square of one pixel around a sample.
    Box cellOf(QPoint sample) const;
};

/// The region in which a sprite can be solid, so that a scan can skip the rest. Every solid sample lies
/// within `margin` of the convex outline `hull`, which is in the grid's coordinates.
struct SolidReach {
    Ring hull;
    double margin = 0;

    /// For each row of the area, the columns that may hold a solid sample.
    std::vector<Run> columns(const IntRect &area) const;
};

struct ScanResult {
    /// The first sample that is solid in both sprites.
    std::optional<QPoint> hit;
    /// How many samples the engine tests, row by row, up to the first hit.
    qint64 tested = 0;
};

Step sampleStep(int line, const SampleGrid &grid, QPoint sample, bool inA, bool inB);

/// Scans the grid for a sample that is solid in both sprites. `a` and `b` must have `isSolidAt(QPoint
/// sample)` and `reach()`. `line` is the line of pseudo-code to highlight when the user steps through the
/// scan.
template <typename A, typename B>
ScanResult scanSamples(const SampleGrid &grid, const A &a, const B &b, const Trial &trial, int line)
{
    const IntRect &area = grid.area;
    if (area.isEmpty())
        return {};
    const std::vector<Run> ofA = a.reach().columns(area);
    const std::vector<Run> ofB = b.reach().columns(area);
    return trial.observe([&](auto step) -> ScanResult {
        for (int row = 0; row < area.height; ++row) {
            // Samples that cannot be solid in both sprites are skipped, unless the user is stepping through
            // the collision method.
            const Run columns = trial.isObserved() ? Run{area.x, area.right()}
                                                   : Run{std::max(ofA[row].begin, ofB[row].begin),
                                                         std::min(ofA[row].end, ofB[row].end)};
            for (QPoint sample(columns.begin, area.y + row); sample.x() < columns.end; ++sample.rx()) {
                step(
                    [&] { return sampleStep(line, grid, sample, a.isSolidAt(sample), b.isSolidAt(sample)); });
                if (a.isSolidAt(sample) && b.isSolidAt(sample))
                    return {sample, qint64{row} * area.width + sample.x() - area.x + 1};
            }
        }
        return {std::nullopt, area.area()};
    });
}

/// Estimates how many pixels a scan examines, for use as Method::pixelCost. It counts the samples that may be
/// solid in both sprites, and the whole frame of a sprite whose `Pixels` mask is not cached yet.
template <typename Pixels>
double sampleScanCost(const Pair &pair, const Trial & /*trial*/)
{
    double cost = 0;
    IntRect shared = pair.overlap();
    for (const PosedSprite *sprite : {&pair.a(), &pair.b()}) {
        const Art &art = sprite->frame().art;
        if (art.hasDerived<Pixels>())
            shared = shared.intersected(
                sprite->toWorld().mapBox(Box::of(art.derived<Pixels>().solidBox())).roundedOutward());
        else
            cost += static_cast<double>(IntRect::of(art.size()).area());
    }
    return cost + static_cast<double>(shared.area());
}

using SampleTest = std::function<bool(QPoint sample)>;

/// Draws into the figure's raster which samples of the grid are solid in A, in B, or in both.
void paintSamples(Figure &figure, const SampleGrid &grid, const SampleTest &inA, const SampleTest &inB);
PlacedMask solidSamples(const IntRect &area, const SampleTest &isSolid);

/// The sample points at which a sprite is certainly solid, and those at which it may be. A point on the
/// boundary between two pixels may read either pixel, because an engine's rounding errors depend on the
/// sprite's position.
struct RoundedSamples {
    PlacedMask surelySolid;
    PlacedMask maybeSolid;
};

/// Sorts the samples in `area` into surely solid and maybe solid. `isSolid` is called with points just beside
/// each sample, in the grid's coordinates.
RoundedSamples roundedSamples(const IntRect &area, const std::function<bool(Vec2 point)> &isSolid);
/// Finds the whole-pixel offsets of sprite B that surely hit, and those that rounding makes uncertain, which
/// must be tested one by one.
MoveVerdicts sampleMoves(const RoundedSamples &a, const RoundedSamples &b, const Progress &progress);

/// Returns the offsets of sprite B in `area` that pass both `hitsInX` and `hitsInY`. It suits a collision
/// test that checks x and y independently.
PlacedMask movesByAxis(const IntRect &area, const std::function<bool(int x)> &hitsInX,
                       const std::function<bool(int y)> &hitsInY);

/// A sentence, with a leading space, that explains a hit on a barely visible pixel. Empty if the pixel is
/// visible in both sprites.
QString faintPixelText(const Pair &pair, int alphaA, int alphaB);

} // namespace hitlab::methods
