#pragma once

#include "core/base/progress.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

/// True if the masks share a set pixel when B's corner is at `offset` from A's.
bool masksOverlap(const BitMask &a, const BitMask &b, QPoint offset);
qint64 countOverlap(const BitMask &a, const BitMask &b, QPoint offset);

/// Returns a mask of all whole-pixel offsets by which `b` can be moved so that it shares a set pixel with
/// `a`. If cancelled, the result is meaningless.
PlacedMask collidingMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress = {});
/// Returns the range of whole-pixel offsets by which `b` can be moved so that it shares a pixel with `a`.
IntRect overlappingMoves(const IntRect &a, const IntRect &b);

} // namespace hitlab
