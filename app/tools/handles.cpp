#include "app/tools/handles.h"

namespace hitlab {

void paintHandle(const MarkPainter &marks, Vec2 world, HandleShape shape, bool active)
{
    const QPointF at = QPointF(marks.toView(world).toPoint()) + QPointF(0.5, 0.5);
    QPainter &painter = marks.painter();
    painter.setPen(QPen(active ? QColor(Qt::white) : QColor(selectionInk), 1.25));
    painter.setBrush(active ? QColor(selectionInk) : QColor(Qt::white));
    if (shape == HandleShape::Round)
        painter.drawEllipse(at, 5.5, 5.5);
    else if (shape == HandleShape::Dot)
        painter.drawEllipse(at, 3.5, 3.5);
    else if (shape == HandleShape::Square)
        painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
    else
        painter.drawPolygon(
            QPolygonF({at + QPointF(0, -5), at + QPointF(5, 0), at + QPointF(0, 5), at + QPointF(-5, 0)}));
}

void paintSelectionPath(const MarkPainter &marks, const QPainterPath &viewPath)
{
    // Draw two 1-pixel strokes, because Qt draws those much faster than a wider one.
    strokeQuickly(marks.painter(), viewPath.translated(0.75, 0.75), QPen(QColor(255, 255, 255, 140), 1));
    strokeQuickly(marks.painter(), viewPath, QPen(QColor(selectionInk), 1));
}

void paintRubberBand(const MarkPainter &marks, const Box &box)
{
    const QPainterPath path = marks.pathOf(box.corners());
    QColor fill(selectionInk);
    fill.setAlpha(36);
    marks.painter().fillPath(path, fill);
    paintSelectionPath(marks, path);
}

double snapped(double value, double multiple)
{
    // For a fractional step, divide by its reciprocal: 3 / 10.0 gives 0.3, but 3 * 0.1 gives
    // 0.30000000000000004.
    return multiple < 1 ? std::round(value / multiple) / std::round(1 / multiple)
                        : std::round(value / multiple) * multiple;
}

} // namespace hitlab
