#pragma once

#include "core/base/result.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

/// Encodes a mask as a white PNG, with alpha 255 where the mask is solid and 0 elsewhere. Engines read alpha,
/// so they would treat an opaque black-and-white image as entirely solid. A mask without pixels becomes one
/// transparent pixel.
Result<QByteArray> encodeMaskPng(const BitMask &mask);

} // namespace hitlab
