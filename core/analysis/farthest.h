#pragma once

#include "core/base/progress.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

struct Farthest {
    QPoint pixel;
    qint64 squaredDistance = 0;
};

/// The set pixel of `among` that is farthest from the nearest pixel of `targets` that equals `value`. A tie
/// goes to the first in row order. Empty if either mask has no such pixel. Both masks must have the same
/// size.
std::optional<Farthest> findFarthest(const BitMask &among, const BitMask &targets, bool value,
                                     const Progress &progress = {});

} // namespace hitlab
