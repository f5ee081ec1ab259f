#pragma once

#include "core/base/result.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

/// White, with alpha 255 where solid and 0 elsewhere: engines read alpha, and would take an opaque
/// black-and-white image for all solid. A mask without pixels becomes one transparent pixel.
Result<QByteArray> encodeMaskPng(const BitMask &mask);

} // namespace hitlab
