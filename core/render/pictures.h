#pragma once

#include "core/render/mark_painter.h"
#include "core/render/raster.h"

namespace hitlab {

/// Draws the boxes of sprites A and B, labelled with their names.
void paintPairBoxes(const MarkPainter &marks, const Pair &pair);
void paintOverlapRectangle(const MarkPainter &marks, const Pair &pair);

/// Paints a collision method's explanatory diagram (a Figure): its image, and then its marks. The painter
/// must be in world coordinates.
void paintFigureInWorld(QPainter &painter, const Figure &figure);
/// Draws a method's figure, magnified to fill `target`. The painter must be in device coordinates.
void paintFigure(QPainter &painter, const QRectF &target, const Figure &figure, const Pair &pair);

/// Renders a picture, about 900 px across, of both sprites, their boxes, the overlap rectangle and the
/// colliding pixels.
QImage pairPicture(const Pair &pair);

} // namespace hitlab
