#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

enum class GameMakerMask { Rectangle, RotatedRectangle, Ellipse, Diamond, Precise };

/// The collision mask of a sprite that was read from a GameMaker project.
struct SpriteMask {
    GameMakerMask type = GameMakerMask::Rectangle;
    IntRect box;
    /// The pixels of a precise mask: those with alpha above the tolerance. They are the union of all frames,
    /// unless each frame has its own mask.
    BitMask pixels;
};

/// Returns the shape of a mask of this type that fills `box`. The type must not be Precise.
Shape shapeOfMask(GameMakerMask type, const IntRect &box);
/// Returns the mask type (Rectangle, Ellipse or Diamond) that gives this shape when it fills the shape's
/// bounds. Empty for any other shape.
std::optional<GameMakerMask> maskTypeOf(const Shape &shape);

} // namespace hitlab
