#pragma once

#include "core/base/progress.h"
#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

#include <optional>

namespace hitlab {

enum class FitShape { Polygon, Hull, Box, OrientedBox, Circle, Capsule, Boxes, Auto };

/// In that order: "polygon", "hull", "box", "oriented-box", "circle", "capsule", "boxes", "auto".
QStringList fitShapeIds();

/// With neither a budget nor a tolerance, a vertex is spent wherever it mends enough pixels.
struct FitOptions {
    FitShape shape = FitShape::Polygon;
    /// The most for all rings together; at least fewestVertices(). It wins over the tolerance.
    std::optional<int> vertices;
    /// How far the shape may stray from the pixel outline. 0 is that outline.
    std::optional<double> tolerance;
    /// Every solid pixel's whole square stays inside.
    bool cover = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "< 0" for a pointer.
    auto operator<=>(const FitOptions &) const = default;
    int fewestVertices() const
    {
        return shape == FitShape::Boxes || shape == FitShape::Box || shape == FitShape::OrientedBox ? 4 : 3;
    }
};

/// The mask is the untrimmed frame, so its border is where a tile meets its neighbours. Polygons stay in
/// the box of the solid pixels, meet that border where the art does, lie on its long straight edges, and
/// share its mirror symmetry, as far as a budget allows.
///
/// Valid shapes, the same on each run, and none for an empty mask. After a cancel the result is of no use.
std::vector<Shape> fitShapes(const BitMask &mask, const FitOptions &options, const Progress &progress = {});

} // namespace hitlab
