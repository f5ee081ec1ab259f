#pragma once

#include "core/render/mark_painter.h"
#include "core/render/raster.h"

namespace hitlab {

/// The boxes of A and B, with their names.
void paintPairBoxes(const MarkPainter &marks, const Pair &pair);
void paintOverlapRectangle(const MarkPainter &marks, const Pair &pair);

/// Paints the figure's raster and marks. The painter is in world coordinates.
void paintFigureInWorld(QPainter &painter, const Figure &figure);
/// What a method saw, magnified to fill `target`. The painter is in device coordinates.
void paintFigure(QPainter &painter, const QRectF &target, const Figure &figure, const Pair &pair);

/// Both sprites with their boxes, the overlap rectangle and the colliding pixels, about 900 px across.
QImage pairPicture(const Pair &pair);

} // namespace hitlab
