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

/// The shape of a mask in this box. Requires a type other than Precise.
Shape shapeOfMask(GameMakerMask type, const IntRect &box);
/// The type of mask that has this shape in its bounds: Rectangle, Ellipse or Diamond. Nothing for any other
/// shape.
std::optional<GameMakerMask> maskTypeOf(const Shape &shape);

} // namespace hitlab
