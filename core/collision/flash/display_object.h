#pragma once

#include "core/geometry/primitives.h"

namespace hitlab::flash {

/// Flash keeps bounds in twips, 1/20 of a pixel.
Box roundedToTwips(const Box &box);

/// Snaps a length within 1e-9 of a whole number to that number. Flash counts in twips, so it has no such
/// rounding noise. Without snapping, a verdict could depend on the sprites' position in the world.
double withoutNoise(double length);

/// DisplayObject.hitTestObject: the boxes, rounded to twips, overlap or touch.
bool hitTestObject(const Box &first, const Box &second);

} // namespace hitlab::flash
