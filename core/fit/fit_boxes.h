#pragma once

#include "core/fit/fit.h"

namespace hitlab {

/// Upright boxes that do not overlap, four vertices each, for a trimmed mask. It starts from
/// one box around all and keeps making the cut that helps most. Symmetric art gets symmetric boxes.
std::vector<IntRect> fitBoxes(const BitMask &mask, const FitOptions &options);

} // namespace hitlab
