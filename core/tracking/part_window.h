#pragma once

#include "core/tracking/part_template.h"

namespace hitlab::tracking {

/// The template for the art under a hitbox. Its window is the hitbox's bounds, grown until they hold
/// something to recognise. Nothing when no art is near the hitbox.
std::optional<PartTemplate> templateUnder(const PicturePyramid &picture, const Box &hitbox);

/// Two places of a part that lie at least this far apart are different answers.
inline double toleranceOf(const PartTemplate &part)
{
    return std::max(2.0, part.radius() / 12);
}

} // namespace hitlab::tracking
