#include "app/panels/analyse/map_view.h"

#include "core/base/inks.h"
#include "core/render/map_picture.h"

#include "app/canvas/layer_cache.h"
#include <QMouseEvent>

namespace hitlab {

MapView::MapView()
{
    setObjectName("mapView");
    setAccessibleName(tr("Contact map"));
    setToolTip(tr("Each point on the map is a position of sprite B. Click or drag to move B there."));
    setMinimumSize(140, 140);
    setFitMargins({6, 6, 6, 6});
}

void MapView::display(std::shared_ptr<const ContactMap> map, QPoint origin)
{
    m_map = std::move(map);
    m_origin = origin;
    m_rasterKey = {};
    const IntRect area = m_map ? m_map->colliding.area().translated(origin) : IntRect{};
    // Zoom to fit again only if the map's area has changed a lot, so that the view stays still while a hitbox
    // is edited.
    const IntRect roomy = m_fitted.grown(std::max(m_fitted.width, m_fitted.height) / 16);
    if (m_map && (area.intersected(roomy) != area || area.area() < m_fitted.area() / 2)) {
        m_fitted = area;
        fit(hitlab::Box::of(area));
    }
    viewport()->update();
}

void MapView::setCurrentMove(QPoint move)
{
    m_current = move;
    viewport()->update();
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    ZoomView::mousePressEvent(event);
    if (!m_map || isPanning() || event->button() != Qt::LeftButton)
        return;
    m_isPicking = true;
    emit pickStarted();
    emit movePicked(toWorld(event->position()).pixel() - m_origin);
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    ZoomView::mouseMoveEvent(event);
    if (m_isPicking)
        emit movePicked(toWorld(event->position()).pixel() - m_origin);
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    ZoomView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && std::exchange(m_isPicking, false))
        emit pickEnded();
}

void MapView::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    if (!m_map)
        return;
    painter->translate(m_origin);
    const std::pair key{visibleWorldPixels(*painter), rasterStep(zoom())};
    if (std::exchange(m_rasterKey, key) != key)
        m_raster = mapRaster(*m_map, key.first, key.second);
    paintRaster(*painter, m_raster);
    const MarkPainter marks(*painter);
    paintWorstCases(marks, *m_map);
    marks.cross(Vec2::of(m_current) + Vec2{0.5, 0.5}, inks::colliding);
}

} // namespace hitlab
