#pragma once

#include "core/base/progress.h"
#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

#include <optional>

namespace hitlab {

enum class FitShape { Polygon, Hull, Box, OrientedBox, Circle, Capsule, Boxes, Auto };

/// The ids of the FitShape values, in their order: "polygon", "hull", "box", "oriented-box", "circle",
/// "capsule", "boxes", "auto".
QStringList fitShapeIds();

/// Settings for fitting shapes to pixels. If neither `vertices` nor `tolerance` is set, a vertex is added
/// wherever it corrects enough wrong pixels.
struct FitOptions {
    FitShape shape = FitShape::Polygon;
    /// The vertex budget: the most vertices allowed in all outlines and holes together. It must be at least
    /// fewestVertices(), and takes priority over `tolerance`.
    std::optional<int> vertices;
    /// How far the shape may stray from the pixel outline, in pixels. 0 gives the exact outline.
    std::optional<double> tolerance;
    /// If true, the shapes must contain the whole square of every solid pixel.
    bool cover = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "< 0" for a pointer.
    auto operator<=>(const FitOptions &) const = default;
    int fewestVertices() const
    {
        return shape == FitShape::Boxes || shape == FitShape::Box || shape == FitShape::OrientedBox ? 4 : 3;
    }
};

/// Fits shapes to a mask, which must cover the whole untrimmed frame.
/// As far as the vertex budget allows, polygons stay in the box of the solid pixels, meet the
/// border where the art does, lie on the art's long straight edges, and share its mirror symmetry.
///
/// The shapes are valid and the same on each run. An empty mask gives none. If cancelled, the result is
/// meaningless.
std::vector<Shape> fitShapes(const BitMask &mask, const FitOptions &options, const Progress &progress = {});

} // namespace hitlab
