#pragma once

#include "core/base/progress.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

/// True if the masks share a set pixel when B's corner is at `offset` from A's.
bool masksOverlap(const BitMask &a, const BitMask &b, QPoint offset);
qint64 countOverlap(const BitMask &a, const BitMask &b, QPoint offset);

/// Every whole-pixel move of B after which the masks have a pixel in common. If cancelled, the result is
/// meaningless.
PlacedMask collidingMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress = {});
/// The moves of B after which the rectangles have a pixel in common.
IntRect overlappingMoves(const IntRect &a, const IntRect &b);

} // namespace hitlab
