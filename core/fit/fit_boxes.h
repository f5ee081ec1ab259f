#pragma once

#include "core/fit/fit.h"

namespace hitlab {

/// Upright boxes that do not overlap, four vertices each, for a mask that is not empty. It starts from
/// one box around all and keeps making the cut that helps most.
std::vector<IntRect> fitBoxes(const BitMask &mask, const FitOptions &options);

} // namespace hitlab
