#pragma once

#include "core/fit/fit.h"

namespace hitlab {

/// Fits axis-aligned boxes that do not overlap to a trimmed mask. Each counts as four vertices. It starts
/// from one box around everything and repeats the cut that helps most. Symmetric art gets symmetric boxes.
std::vector<IntRect> fitBoxes(const BitMask &mask, const FitOptions &options);

} // namespace hitlab
