#pragma once

#include "core/tracking/part_template.h"

namespace hitlab::tracking {

/// The template for the art under a hitbox. Its window is the hitbox's bounds, or a point's patch of colour,
/// grown until they hold something to recognise. Nothing when no art is near the hitbox.
std::optional<PartTemplate> templateUnder(const PicturePyramid &picture, const Box &hitbox);

} // namespace hitlab::tracking
