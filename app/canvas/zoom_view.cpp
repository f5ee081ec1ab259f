#include "app/canvas/zoom_view.h"

#include "app/style/theme.h"
#include "core/base/limits.h"
#include "core/render/raster.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <array>

namespace hitlab {
namespace {

constexpr std::array zoomLadder{1.0 / 128, 1.0 / 64, 1.0 / 32, 1.0 / 16, 1.0 / 12, 1.0 / 8, 1.0 / 6,
                                0.25,      1.0 / 3,  0.5,      2.0 / 3,  1.0,      1.5,     2.0,
                                3.0,       4.0,      5.0,      6.0,      8.0,      10.0,    12.0,
                                16.0,      24.0,     32.0,     48.0,     64.0};

double steppedZoom(double zoom, int steps)
{
    // If the zoom is between two listed factors, the first step goes to the next factor in that direction.
    const auto rung = steps > 0 ? std::ranges::upper_bound(zoomLadder, zoom * 1.001) - 1
                                : std::ranges::lower_bound(zoomLadder, zoom * 0.999);
    return zoomLadder.at(
        std::clamp<std::ptrdiff_t>(rung - zoomLadder.begin() + steps, 0, std::ssize(zoomLadder) - 1));
}

} // namespace

ZoomView::ZoomView()
{
    constexpr double reach = 4 * limits::position;
    setScene(new QGraphicsScene(-reach, -reach, 2 * reach, 2 * reach, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(NoAnchor);
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    fit({-64, -64, 64, 64});
}

void ZoomView::setZoom(double zoom)
{
    stopFitting();
    const QPointF middle = QRectF(viewport()->rect()).center();
    place(toWorld(middle), middle, zoom);
}

void ZoomView::zoomBySteps(int steps)
{
    setZoom(steppedZoom(zoom(), steps));
}

void ZoomView::fit(const hitlab::Box &world)
{
    const QRectF room = viewport()->rect() - m_fitMargins;
    const double fitting = std::min({room.width() / world.width(), room.height() / world.height(), 24.0});
    place(world.center(), room.center(), fitting >= 2 ? std::floor(fitting) : fitting);
    m_fitted = world;
}

void ZoomView::place(Vec2 world, QPointF view, double zoom)
{
    const double scale = std::clamp(zoom, zoomLadder.front(), zoomLadder.back());
    setTransform(QTransform::fromScale(scale, scale));
    scrollBy((toView(world) - view).toPoint());
    emit zoomChanged(scale);
}

void ZoomView::scrollBy(QPoint viewPixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + viewPixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + viewPixels.y());
}

bool ZoomView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            stopFitting();
            place(toWorld(gesture->position()), gesture->position(), zoom() * (1 + gesture->value()));
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void ZoomView::wheelEvent(QWheelEvent *event)
{
    m_wheelRemainder += event->angleDelta().y();
    const int notches = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0) {
        stopFitting();
        place(toWorld(event->position()), event->position(), steppedZoom(zoom(), notches));
    }
}

void ZoomView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        stopFitting();
        m_panFrom = event->position().toPoint();
        updatePanCursor();
    }
}

void ZoomView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom) {
        scrollBy(*m_panFrom - event->position().toPoint());
        m_panFrom = event->position().toPoint();
    }
}

void ZoomView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (std::exchange(m_panFrom, std::nullopt))
        updatePanCursor();
}

void ZoomView::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(event->key() == Qt::Key_Space);
    if (event->isAccepted()) {
        m_spaceHeld = true;
        updatePanCursor();
    }
}

void ZoomView::keyReleaseEvent(QKeyEvent *event)
{
    event->setAccepted(event->key() == Qt::Key_Space && !event->isAutoRepeat());
    if (event->isAccepted()) {
        m_spaceHeld = false;
        updatePanCursor();
    }
}

void ZoomView::focusOutEvent(QFocusEvent *event)
{
    m_spaceHeld = false;
    QGraphicsView::focusOutEvent(event);
}

void ZoomView::updatePanCursor()
{
    const Qt::CursorShape resting = m_spaceHeld ? Qt::OpenHandCursor : Qt::ArrowCursor;
    viewport()->setCursor(isPanning() ? Qt::ClosedHandCursor : resting);
}

void ZoomView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        fit(hitlab::Box{*m_fitted});
}

void ZoomView::drawBackground(QPainter *painter, const QRectF & /*rect*/)
{
    painter->save();
    const QPointF origin = painter->worldTransform().map(QPointF());
    painter->setWorldTransform({});
    paintCheckerboard(*painter, painter->window(), origin, QColor(isDark(palette()) ? 0x25282E : 0xDEE1E6));
    painter->restore();
}

} // namespace hitlab
