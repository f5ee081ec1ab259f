#pragma once

#include "core/mask/bit_mask.h"

namespace hitlab {

/// Fills the gaps that a square of side 2 * radius + 1 cannot enter. It never clears a pixel.
BitMask closed(const BitMask &mask, int radius);

} // namespace hitlab
