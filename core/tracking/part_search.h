#pragma once

#include "core/tracking/part_template.h"

namespace hitlab::tracking {

/// Up to `count` places, anywhere in the picture, where the template fits better than it does nearby. The
/// search starts in `level`, from each of `angles`.
std::vector<Placement> findPlacements(const PartTemplate &part, const PicturePyramid &picture, int level,
                                      std::span<const double> angles, int count);

/// The best fit that small shifts and turns lead to from `start`, working down from `level` to full size.
Placement refinePlacement(const PartTemplate &part, const PicturePyramid &picture, Placement start,
                          int level);

} // namespace hitlab::tracking
