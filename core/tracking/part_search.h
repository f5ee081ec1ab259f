#pragma once

#include "core/tracking/part_template.h"

namespace hitlab::tracking {

/// Finds up to `count` places in the picture where the template fits better than it does nearby. The search
/// starts in pyramid level `level`, and tries each of `angles`.
std::vector<Placement> findPlacements(const PartTemplate &part, const PicturePyramid &picture, int level,
                                      std::span<const double> angles, int count);

/// Improves `start` by small shifts and rotations, working down from pyramid level `level` to full size.
Placement refinePlacement(const PartTemplate &part, const PicturePyramid &picture, Placement start,
                          int level);

} // namespace hitlab::tracking
