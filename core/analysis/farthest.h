#pragma once

#include "core/base/progress.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

struct Farthest {
    QPoint pixel;
    qint64 squaredDistance = 0;
};

/// Among the pixels that are set in `among`, finds the one whose nearest target pixel is farthest away. The
/// target pixels are those whose bit in `targets` equals `value`. In a tie, the first pixel in row order
/// wins. Empty if `among` has no set pixel or there is no target. Both masks must have the same size.
std::optional<Farthest> findFarthest(const BitMask &among, const BitMask &targets, bool value,
                                     const Progress &progress = {});

} // namespace hitlab
