#pragma once

#include "core/base/progress.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

struct Farthest {
    QPoint pixel;
    qint64 squaredDistance = 0;
};

/// Finds the set pixel of `among` that is farthest from any target. A target is a pixel of `targets` that
/// equals `value`. A tie goes to the first pixel in row order. Empty if `among` has no set pixel or there is
/// no target. Both masks must have the same size.
std::optional<Farthest> findFarthest(const BitMask &among, const BitMask &targets, bool value,
                                     const Progress &progress = {});

} // namespace hitlab
