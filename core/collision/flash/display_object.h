#pragma once

#include "core/geometry/primitives.h"

namespace hitlab::flash {

/// Flash keeps bounds in twips, 1/20 of a pixel.
Box roundedToTwips(const Box &box);

/// A length within 1e-9 of a whole number is that number. Flash, counting in twips, has no such noise,
/// and a verdict must not depend on where in the world a pair stands.
double withoutNoise(double length);

/// DisplayObject.hitTestObject: the boxes, rounded to twips, overlap or touch.
bool hitTestObject(const Box &first, const Box &second);

} // namespace hitlab::flash
