#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

namespace hitlab {

enum class GameMakerMask { Rectangle, RotatedRectangle, Ellipse, Diamond, Precise };

/// The collision mask of a sprite that was read from a GameMaker project.
struct SpriteMask {
    GameMakerMask type = GameMakerMask::Rectangle;
    IntRect box;
    /// The pixels of a precise mask: those with alpha above the tolerance. Unless each frame has its own
    /// mask, these are the pixels of all frames combined.
    BitMask pixels;
    /// True if the designer set `box` by hand.
    bool isManual = false;
};

/// Returns the shape of a mask of this type that fills `box`. The type must not be Precise.
Shape shapeOfMask(GameMakerMask type, const IntRect &box);
/// Returns the GameMaker mask type (Rectangle, Ellipse or Diamond) that reproduces this shape within its
/// bounding box. Empty if none of the three does.
std::optional<GameMakerMask> maskTypeOf(const Shape &shape);

} // namespace hitlab
