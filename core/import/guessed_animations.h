#pragma once

// Animations for the timeline to offer when a file declares none.

#include "core/model/asset.h"

namespace hitlab {

/// Each row of a grid with several rows, without its empty cells.
QList<Animation> rowAnimations(const QList<QImage> &cells, int columns);
/// Frames whose names differ in a number only, in natural order.
QList<Animation> numberedAnimations(const QList<Frame> &frames);

} // namespace hitlab
