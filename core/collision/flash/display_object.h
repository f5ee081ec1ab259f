#pragma once

#include "core/geometry/primitives.h"

namespace hitlab::flash {

/// Flash keeps bounds in twips, 1/20 of a pixel.
Box roundedToTwips(const Box &box);

/// DisplayObject.hitTestObject: the boxes, rounded to twips, overlap or touch.
bool hitTestObject(const Box &first, const Box &second);

} // namespace hitlab::flash
