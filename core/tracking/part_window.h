#pragma once

#include "core/tracking/part_template.h"

namespace hitlab::tracking {

/// Builds the template for the art under a hitbox. Its window starts as the hitbox's bounds, or for a point
/// as the patch of colour under it. The window grows until it holds something recognisable. Empty if no art
/// is near the hitbox.
std::optional<PartTemplate> templateUnder(const PicturePyramid &picture, const Box &hitbox);

} // namespace hitlab::tracking
