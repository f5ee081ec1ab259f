#pragma once

#include "app/canvas/zoom_view.h"
#include "core/analysis/contact_map.h"
#include "core/render/raster.h"

namespace hitlab {

/// Shows a contact map, with a cross at B's current position. Its coordinates are B's whole-pixel offsets
/// from A, so the picture stays still when either sprite moves.
class MapView : public ZoomView
{
    Q_OBJECT

public:
    MapView();

    /// Shows `map`, or nothing if it is nullptr. The map's coordinates are relative to `origin`, which is an
    /// offset of sprite B from sprite A.
    void display(std::shared_ptr<const ContactMap> map, QPoint origin);
    void setCurrentMove(QPoint move);
    /// Makes the view zoom to fit the next map that is displayed.
    void refit() { m_fitted = {}; }

signals:
    void pickStarted();
    void movePicked(QPoint move);
    void pickEnded();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    std::shared_ptr<const ContactMap> m_map;
    QPoint m_origin;
    QPoint m_current;
    IntRect m_fitted;
    bool m_isPicking = false;
    /// The last raster painted, with the map area and the sampling step that it was made for.
    Raster m_raster;
    std::pair<IntRect, int> m_rasterKey;
};

} // namespace hitlab
