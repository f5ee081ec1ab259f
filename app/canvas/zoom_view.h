#pragma once

#include "core/geometry/primitives.h"

#include <QGraphicsView>

namespace hitlab {

/// A view of an endless checkerboard, whose scene coordinates are world pixels. The wheel or a pinch zooms at
/// the cursor. Dragging with the middle button, or with the left button while Space is held, pans the view.
class ZoomView : public QGraphicsView
{
    Q_OBJECT

public:
    ZoomView();

    /// View pixels per world pixel.
    double zoom() const { return transform().m11(); }
    Vec2 toWorld(QPointF view) const { return Vec2::of(viewportTransform().inverted().map(view)); }
    QPointF toView(Vec2 world) const { return viewportTransform().map(world.toQt()); }

    /// Zooms about the middle of the view.
    void setZoom(double zoom);
    /// Zooms in by this many steps along a fixed list of zoom factors. Negative steps zoom out.
    void zoomBySteps(int steps);
    /// Zooms to fit this world box, and refits it on every resize until the user zooms or pans.
    void fit(const hitlab::Box &world);

signals:
    void zoomChanged(double zoom);

protected:
    void setFitMargins(QMargins margins) { m_fitMargins = margins; }
    bool isPanning() const { return m_panFrom.has_value(); }
    bool isReadyToPan() const { return m_spaceHeld || isPanning(); }
    void stopFitting() { m_fitted.reset(); }

    bool viewportEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;

private:
    void place(Vec2 world, QPointF view, double zoom);
    void scrollBy(QPoint viewPixels);
    void updatePanCursor();

    std::optional<hitlab::Box> m_fitted;
    /// The space, in view pixels, that fit() leaves around the box. It makes room for the sprites' handles
    /// and names, and for the notice bar at the top.
    QMargins m_fitMargins{36, 72, 36, 40};
    std::optional<QPoint> m_panFrom;
    bool m_spaceHeld = false;
    /// Wheel rotation, in eighths of a degree, that does not yet add up to a whole notch.
    int m_wheelRemainder = 0;
};

} // namespace hitlab
