#pragma once

#include "core/mask/run_set.h"

namespace hitlab {

/// How well shapes match a mask.
struct FitScore {
    qint64 solid = 0;
    /// Solid pixels whose centre is outside every shape.
    qint64 missed = 0;
    /// Pixels that are not solid but whose centre is inside a shape, including pixels beyond the mask's edge.
    qint64 extra = 0;

    qint64 wrong() const { return missed + extra; }
    /// The missed and extra pixels as a share of the solid pixels. It can exceed 1.
    double wrongShare() const
    {
        return static_cast<double>(wrong()) / static_cast<double>(std::max<qint64>(solid, 1));
    }
};

FitScore scoreFit(const BitMask &mask, std::span<const Shape> shapes);

/// Masks of the pixels that a fit misses or wrongly includes. They cover `area` of the frame.
struct FitErrors {
    IntRect area;
    BitMask missed;
    BitMask extra;
};

/// Finds the missed and extra pixels, up to 512 px beyond the mask's edge.
FitErrors findFitErrors(const BitMask &mask, std::span<const Shape> shapes);

} // namespace hitlab
