#pragma once

// Guesses animations for the timeline to offer when a file declares none.

#include "core/model/asset.h"

namespace hitlab {

/// Makes an animation from each row of a grid that has several rows. Empty cells are left out.
QList<Animation> rowAnimations(const QList<QImage> &cells, int columns);
/// Makes an animation from each set of frames whose names differ only in a number, in natural order.
QList<Animation> numberedAnimations(const QList<Frame> &frames);

} // namespace hitlab
