#include "app/canvas/canvas.h"

#include "app/canvas/hitbox_item.h"
#include "app/style/theme.h"
#include "core/base/inks.h"
#include "core/edits/track_edits.h"

#include <QMouseEvent>

namespace hitlab {
namespace {

constexpr int framePatienceMs = 14;
constexpr int solidPreviewMs = 1500;
/// A press still counts as a click if the mouse moves less than this many view pixels.
constexpr double clickSlack = 3;

Document::State withoutHiddenTracks(Document::State state)
{
    if (!state.view.rules.editsTracks || state.view.hiddenTracks.isEmpty())
        return state;
    for (const Sprite &sprite : QList(state.project.sprites)) {
        for (const TrackId track : std::as_const(state.view.hiddenTracks))
            dropKey(state.project.editAsset(sprite.asset), state.stepOf(sprite), track);
    }
    return state;
}

} // namespace

Canvas::Canvas(const Document &document, const Evaluator &evaluator)
    : m_document(document), m_evaluator(evaluator),
      m_overlayItem(new OverlayItem(evaluator, m_overlays, sceneRect())),
      m_spritesItem(new SpritesItem(sceneRect()))
{
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    scene()->addItem(m_overlayItem);
    scene()->addItem(m_spritesItem);
    scene()->addItem(new HitboxItem(m_shown, m_overlays, *m_spritesItem, sceneRect()));

    m_patience.setObjectName("patience");
    m_patience.setSingleShot(true);
    m_patience.setInterval(framePatienceMs);
    m_solidPreview.setSingleShot(true);
    m_solidPreview.setInterval(solidPreviewMs);
    connect(&m_patience, &QTimer::timeout, this,
            [this] { showState(m_document.revision(), m_document.state().onStage()); });
    connect(&m_solidPreview, &QTimer::timeout, this, &Canvas::updateTints);
    connect(&document, &Document::changed, this, [this] {
        if (!m_patience.isActive())
            m_patience.start();
    });
    connect(&evaluator, &Evaluator::sceneEvaluated, this, &Canvas::onEvaluated);
    connect(&evaluator, &Evaluator::figureChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&evaluator, &Evaluator::probed, viewport(), qOverload<>(&QWidget::update));
}

void Canvas::setTool(Tool *tool)
{
    if (Tool *const former = std::exchange(m_tool, nullptr))
        former->deactivate();
    m_press.reset();
    m_tool = tool;
    if (m_tool)
        hover({.world = toWorld(viewport()->mapFromGlobal(QCursor::pos())), .zoom = zoom()});
    viewport()->update();
}

bool Canvas::removePart()
{
    viewport()->update();
    return m_tool && m_tool->removePart();
}

void Canvas::setOverlays(const Overlays &overlays)
{
    m_overlays = overlays;
    updateTints();
    viewport()->update();
}

void Canvas::previewSolidPixels()
{
    m_solidPreview.start();
    updateTints();
}

void Canvas::setStandIn(std::function<void(QPainter &)> paint)
{
    m_standIn = std::move(paint);
    m_overlayItem->setBare(m_standIn != nullptr);
    viewport()->update();
}

void Canvas::showInstead(const std::optional<Scene> &scene)
{
    m_showsOtherScene = false;
    showState(m_document.revision(),
              scene ? Document::State{*scene, {}, {}, {}, {}, {}, m_document.state().view}
                    : m_document.state().onStage());
    m_showsOtherScene = scene.has_value();
}

void Canvas::reveal(const hitlab::Box &world)
{
    const QRectF room = viewport()->rect();
    const QRectF seen(toView(world.topLeft()), toView({world.right, world.bottom}));
    if (!room.contains(seen) || std::max(seen.width() / room.width(), seen.height() / room.height()) < 0.25)
        fit(world);
}

QImage Canvas::picture()
{
    Tool *const tool = std::exchange(m_tool, nullptr);
    QImage image = viewport()->grab().toImage();
    m_tool = tool;
    return image;
}

void Canvas::onEvaluated()
{
    const SceneEvaluation &evaluation = m_evaluator.scene();
    if (evaluation.revision < m_shownRevision) {
        updateTints();
        return;
    }
    showState(evaluation.revision, evaluation.state);
    if (evaluation.revision == m_document.revision())
        m_patience.stop();
    else
        m_patience.start();
}

void Canvas::showState(quint64 revision, const Document::State &state)
{
    if (m_showsOtherScene)
        return;
    m_shown = withoutHiddenTracks(state);
    m_shownRevision = revision;
    m_overlayItem->setStale(static_cast<const Scene &>(state) != m_evaluator.scene().state);

    m_spritesItem->setScene(m_shown);
    m_spritesItem->dimAllBut(state.vertices ? std::optional(state.currentSprite()->id) : std::nullopt);
    updateTints();
    viewport()->update();
}

void Canvas::updateTints()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    m_spritesItem->setSolidTints([&](SpriteId id) {
        QRgb tint = inks::found;
        if (focus && focus->has(id))
            tint = id == focus->idA ? inks::spriteA : inks::spriteB;
        const bool stained = (m_overlays.solidPixels && m_shown.view.rules.showsMethodOverlays)
                             || (m_solidPreview.isActive() && m_shown.selection.contains(id));
        return stained ? std::optional(tint) : std::nullopt;
    });
}

std::optional<SpriteId> Canvas::spriteAt(Vec2 world) const
{
    const std::optional<SpriteId> id = m_spritesItem->spriteAt(world);
    return id && m_document.project().findSprite(*id) ? id : std::nullopt;
}

ToolEvent Canvas::toolEventOf(const QMouseEvent &event) const
{
    const Vec2 world = toWorld(event.position());
    return {world, zoom(), event.modifiers(), spriteAt(world)};
}

void Canvas::hover(const ToolEvent &event)
{
    const ToolHint hint = m_tool->hover(event);
    viewport()->setCursor(hint.cursor);
    emit hintChanged(hint.text);
    if (m_tool->followsCursor())
        viewport()->update();
}

bool Canvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        emit cursorMoved(std::nullopt);
        emit hintChanged({});
    }
    return ZoomView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    ZoomView::mousePressEvent(event);
    if (!m_tool || isPanning() || event->button() != Qt::LeftButton)
        return;
    stopFitting();
    m_press = Press{event->position()};
    m_tool->press(toolEventOf(*event));
    viewport()->update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    ZoomView::mouseMoveEvent(event);
    const ToolEvent toolEvent = toolEventOf(*event);
    emit cursorMoved(toolEvent.world.pixel());
    if (!m_tool || isReadyToPan())
        return;
    if (!m_press) {
        hover(toolEvent);
        return;
    }
    m_press->dragging =
        m_press->dragging || QLineF(m_press->position, event->position()).length() >= clickSlack;
    if (!m_press->dragging)
        return;
    // Repaint here only if the drag left the document unchanged. After a change, the canvas repaints when the
    // new collision results arrive.
    const quint64 revision = m_document.revision();
    m_tool->drag(toolEvent);
    if (m_document.revision() == revision)
        viewport()->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    ZoomView::mouseReleaseEvent(event);
    if (!m_tool || event->button() != Qt::LeftButton || !std::exchange(m_press, std::nullopt))
        return;
    m_tool->release(toolEventOf(*event));
    hover(toolEventOf(*event));
    viewport()->update();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!m_tool || (!confirms && event->key() != Qt::Key_Escape)) {
        ZoomView::keyPressEvent(event);
        return;
    }
    if (confirms) {
        m_tool->confirm();
    } else {
        m_press.reset();
        m_tool->cancel();
    }
    viewport()->update();
}

void Canvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (!m_tool || m_press)
        return;
    if (event->reason() == QContextMenuEvent::Mouse)
        m_tool->aimMenu(toolEventOf(QMouseEvent(QEvent::MouseButtonPress, event->pos(), event->globalPos(),
                                                Qt::RightButton, Qt::RightButton, {})));
    emit menuRequested(event->globalPos());
}

void Canvas::paintEvent(QPaintEvent *event)
{
    m_spritesItem->setDrafting(m_press && m_press->dragging);
    ZoomView::paintEvent(event);
}

void Canvas::drawBackground(QPainter *painter, const QRectF &rect)
{
    m_spritesItem->paintBackground(*painter, isDark(palette()),
                                   [&](QPainter &own) { ZoomView::drawBackground(&own, rect); });
}

void Canvas::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    if (m_standIn)
        m_standIn(*painter);
    const MarkPainter marks(*painter);
    if (m_shown.project.sprites.isEmpty()) {
        painter->setPen(toneColor(Tone::Muted, palette()));
        painter->drawText(painter->window(), Qt::AlignCenter,
                          tr("Drop images here, or paste one.\nFile > Samples has sprites to try."));
    }
    if (m_tool)
        m_tool->paint(marks, m_shown);
}

} // namespace hitlab
