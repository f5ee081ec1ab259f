#include "app/canvas/overlay_item.h"

#include "app/canvas/layer_cache.h"
#include "core/render/pictures.h"

#include <array>

namespace hitlab {
namespace {

constexpr double pixelGridZoom = 8;
constexpr double contactEdgeZoom = 5;
constexpr double staleOpacity = 0.45;

void paintPixelGrid(const MarkPainter &marks, const IntRect &visible)
{
    QPainter &painter = marks.painter();
    const QRect view = painter.window();
    const QColor line(128, 128, 128, 44);
    for (int x = visible.x; x <= visible.right(); ++x)
        painter.fillRect(qRound(marks.toView({static_cast<double>(x), 0}).x()), view.top(), 1, view.height(),
                         line);
    for (int y = visible.y; y <= visible.bottom(); ++y)
        painter.fillRect(view.left(), qRound(marks.toView({0, static_cast<double>(y)}).y()), view.width(), 1,
                         line);
}

/// Draws a light line just inside the edge of the colliding pixels, so that they stand out against art of the
/// same colour.
void paintContactEdges(const MarkPainter &marks, const Contact &contact, const IntRect &visible)
{
    const IntRect area = contact.bounds.intersected(visible);
    const auto collides = [&](int x, int y) {
        return contact.pixels.test(x - contact.overlap.x, y - contact.overlap.y);
    };
    const QColor light(255, 225, 240);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const std::array open{!collides(x - 1, y), !collides(x + 1, y), !collides(x, y - 1),
                                  !collides(x, y + 1)};
            if (!collides(x, y) || std::ranges::count(open, true) == 0)
                continue;
            const QRect cell(marks.toView(Vec2::of(QPoint(x, y))).toPoint(),
                             marks.toView(Vec2::of(QPoint(x + 1, y + 1))).toPoint() - QPoint(1, 1));
            const std::array lines{
                QRect(cell.topLeft(), cell.bottomLeft()), QRect(cell.topRight(), cell.bottomRight()),
                QRect(cell.topLeft(), cell.topRight()), QRect(cell.bottomLeft(), cell.bottomRight())};
            for (size_t side = 0; side < lines.size(); ++side) {
                if (open.at(side))
                    marks.painter().fillRect(lines.at(side), light);
            }
        }
    }
}

void paintCollidingPixels(QPainter &painter, const std::vector<Pair> &pairs, bool withEdges)
{
    const IntRect visible = visibleWorldPixels(painter);
    const double zoom = painter.deviceTransform().m11();
    for (const Pair &pair : pairs) {
        // Draw a large area of colliding pixels at a lower resolution, because scaling it down smoothly would
        // take most of a screen refresh.
        const bool isLarge = zoom < 1 && pair.contact().bounds.area() > 250'000;
        paintRaster(painter, contactRaster(pair.contact(), visible, rasterStep(zoom) + (isLarge ? 1 : 0)));
    }
    const MarkPainter marks(painter);
    for (const Pair &pair : pairs) {
        if (withEdges && marks.zoom() >= contactEdgeZoom)
            paintContactEdges(marks, pair.contact(), visible);
    }
}

} // namespace

OverlayItem::OverlayItem(const Evaluator &evaluator, const Overlays &overlays, const QRectF &world)
    : m_evaluator(evaluator), m_overlays(overlays), m_world(world)
{
    setZValue(std::numeric_limits<double>::max());
}

void OverlayItem::paintContacts(QPainter &painter)
{
    constexpr size_t fewPairs = 8;
    const SceneEvaluation &scene = m_evaluator.scene();
    const QSet<SpriteId> selected(scene.state.selection.begin(), scene.state.selection.end());
    std::vector<Pair> still;
    std::vector<Pair> live;
    for (const SpritePair &couple : scene.overlapping) {
        if (couple.pair.contact().isHit())
            (selected.contains(couple.idA) || selected.contains(couple.idB) ? live : still)
                .push_back(couple.pair);
    }
    if (!std::ranges::equal(still, m_stillPairs, &Pair::isCopyOf)) {
        m_stillPairs = std::move(still);
        m_stillContacts.invalidate();
    }
    if (m_stillPairs.size() > fewPairs)
        m_stillContacts.paint(painter,
                              [this](QPainter &own) { paintCollidingPixels(own, m_stillPairs, true); });
    else
        paintCollidingPixels(painter, m_stillPairs, !m_stale);
    paintCollidingPixels(painter, live, !m_stale);
}

void OverlayItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    const SceneEvaluation &scene = m_evaluator.scene();
    const IntRect visible = visibleWorldPixels(*painter);
    const double opacity = m_stale ? staleOpacity : 1;

    painter->setOpacity(opacity);
    const bool showsContacts = m_overlays.collidingPixels && !m_bare && !m_evaluator.isConcealed()
                               && scene.state.view.rules.showsMethodOverlays;
    if (showsContacts)
        paintContacts(*painter);
    painter->setOpacity(1);
    const MarkPainter marks(*painter);
    if (m_overlays.pixelGrid && marks.zoom() >= pixelGridZoom)
        paintPixelGrid(marks, visible);
    if (!scene.focus || !scene.state.view.rules.showsMethodOverlays)
        return;

    painter->setOpacity(opacity);
    if (m_overlays.boxes)
        paintPairBoxes(marks, scene.focus->pair);
    if (m_overlays.overlap && !m_bare && !m_evaluator.isConcealed())
        paintOverlapRectangle(marks, scene.focus->pair);

    const VerdictRow &row = m_evaluator.row(m_evaluator.selectedMethod());
    if (m_overlays.methodGeometry && !m_bare && row.result) {
        painter->setOpacity(row.pending ? staleOpacity : opacity);
        for (const Mark &mark : row.result->outcome.figure.marks)
            marks.draw(mark);
    }
}

} // namespace hitlab
