#pragma once

#include "core/geometry/primitives.h"

namespace hitlab::flash {

/// Flash keeps bounds in twips, 1/20 of a pixel.
Box roundedToTwips(const Box &box);

/// Snaps a length within 1e-9 of a whole number to that number. Flash counts in twips and has no such
/// rounding noise, and a verdict must not depend on where in the world a pair stands.
double withoutNoise(double length);

/// DisplayObject.hitTestObject: the boxes, rounded to twips, overlap or touch.
bool hitTestObject(const Box &first, const Box &second);

} // namespace hitlab::flash
