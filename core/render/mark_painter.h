#pragma once

#include "core/collision/figure.h"

#include <QPainter>
#include <QPainterPath>

namespace hitlab {

/// A faster QPainter::strokePath(). Long straight lines are drawn one by one without joins, which Qt does
/// many times quicker. A path of hundreds of lines is drawn as several hairlines side by side.
void strokeQuickly(QPainter &painter, const QPainterPath &path, const QPen &pen);
/// A faster QPainter::fillPath(). It turns anti-aliasing off for a complex path, so stroke the edge
/// afterwards.
void fillQuickly(QPainter &painter, const QPainterPath &path, const QColor &color);

/// Draws world geometry in lines of a fixed width on screen, each over a dark halo so that it shows on any
/// art. The QPainter is switched to view coordinates until the MarkPainter is destroyed.
class MarkPainter
{
public:
    /// `painter` must be in world coordinates.
    explicit MarkPainter(QPainter &painter);
    ~MarkPainter();
    Q_DISABLE_COPY_MOVE(MarkPainter)

    QPainter &painter() const { return m_painter; }
    QPointF toView(Vec2 world) const { return m_worldToView.map(world.toQt()); }
    /// View pixels per world pixel.
    double zoom() const { return m_worldToView.m11(); }
    /// Converts a ring in world coordinates to a path in view coordinates.
    QPainterPath pathOf(const Ring &ring) const;

    void draw(const Mark &mark) const;
    void cross(Vec2 world, const QColor &color) const;
    void stroke(const QPainterPath &viewPath, const QColor &color, double width = 1.5,
                Qt::PenStyle style = Qt::SolidLine) const;
    /// Draws a line just outside the box, so that it hides none of the pixels in it.
    void frame(const Box &box, const QColor &color, Qt::PenStyle style = Qt::SolidLine) const;
    /// Draws plain text on a coloured tab, whose bottom left corner is at `viewCorner`.
    void label(QPointF viewCorner, const QString &text, const QColor &color) const;

private:
    void drawLine(const LineMark &line, const QColor &color) const;

    QPainter &m_painter;
    QTransform m_worldToView;
};

} // namespace hitlab
