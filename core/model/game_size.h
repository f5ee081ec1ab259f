#pragma once

#include "core/geometry/primitives.h"
#include <optional>

namespace hitlab {

/// The size at which a game shows a character whose files say so, as MUGEN's do. The frames and hitboxes keep
/// the coordinates of the files; a sprite gets this size as the scale of its pose.
struct GameSize {
    Vec2 scale{1, 1};
    /// The width of the screen in the character's own units, which MUGEN calls `localcoord`.
    std::optional<double> screenWidth;

    /// The scale that gives this character its true size in a scene that is measured in the units of `other`.
    Vec2 scaleBeside(const GameSize &other) const
    {
        return screenWidth && other.screenWidth ? scale * (*other.screenWidth / *screenWidth) : scale;
    }
};

} // namespace hitlab
