#pragma once

#include "core/base/result.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

/// Encodes a mask as a white PNG, with alpha 255 where the mask is solid and 0 elsewhere. Black and white
/// would not work, because engines build their masks from alpha and would treat the whole image as solid. A
/// mask of zero size becomes one transparent pixel.
Result<QByteArray> encodeMaskPng(const BitMask &mask);

} // namespace hitlab
