#pragma once

#include "core/geometry/primitives.h"

namespace hitlab::flash {

/// Flash keeps bounds in twips, 1/20 of a pixel.
Box roundedToTwips(const Box &box);

/// Rounds a length that is within 1e-9 of a whole number to that number. Flash has no such floating-point
/// error, because it counts in twips (1/20 px). Without this rounding, a verdict could depend on the sprites'
/// position in the world.
double withoutNoise(double length);

/// DisplayObject.hitTestObject: the boxes, rounded to twips, overlap or touch.
bool hitTestObject(const Box &first, const Box &second);

} // namespace hitlab::flash
