#pragma once

#include "core/geometry/primitives.h"

#include <QImage>
#include <QTransform>

#include <functional>

class QPainter;

namespace hitlab {

/// Returns the rectangle of world pixels that this painter can draw on. The painter must be in world
/// coordinates. Do not use the rectangle that QGraphicsView passes to drawForeground() instead: on Windows,
/// drawing that is limited to Qt's rectangle does not appear.

IntRect visibleWorldPixels(const QPainter &painter);

/// Caches the drawing of everything that stands still during a drag, so that each repaint costs one image
/// copy.
class LayerCache
{
public:
    void invalidate() { m_isValid = false; }
    /// Paints the cached drawing. First calls `draw` to rebuild the cache if it was invalidated or the view
    /// has changed. `painter` and the painter passed to `draw` both use world coordinates.
    void paint(QPainter &painter, const std::function<void(QPainter &)> &draw);

private:
    QImage m_image;
    QTransform m_view;
    bool m_isValid = false;
};

} // namespace hitlab
