#pragma once

#include "app/canvas/overlay_item.h"
#include "app/canvas/sprites_item.h"
#include "app/canvas/tool.h"
#include "app/canvas/zoom_view.h"

#include <QTimer>

namespace hitlab {

/// Shows the sprites and their evaluation, and hands the mouse to a tool.
///
/// It waits a frame for the evaluation of each change, so that sprites and highlights move as one.
/// When that takes longer, the sprites go ahead.
class Canvas : public ZoomView
{
    Q_OBJECT

public:
    Canvas(const Document &document, const Evaluator &evaluator);

    /// The tool outlives the canvas, or is replaced first.
    void setTool(Tool *tool);
    /// Offers the Delete key to the tool. False when it has no use for it.
    bool removePart();
    /// Of the document, which may be a moment ahead.
    quint64 shownRevision() const { return m_shownRevision; }
    const Overlays &overlays() const { return m_overlays; }
    void setOverlays(const Overlays &overlays);
    /// Shows the solid pixels for a moment, as while a threshold is being set.
    void previewSolidPixels();

    /// Paints in world coordinates, in place of the evaluation's findings. Empty brings those back.
    void setStandIn(std::function<void(QPainter &)> paint);
    /// Shows this scene in place of the document's, until it is called without one.
    void showInstead(const std::optional<Scene> &scene);
    /// Zooms to fit it, unless all of it is in view at a fair size already.
    void reveal(const hitlab::Box &world);
    /// The view as it is, without the tool's handles.
    QImage picture();

signals:
    /// Nothing when the cursor has left.
    void cursorMoved(std::optional<QPoint> worldPixel);
    void hintChanged(const QString &hint);
    /// After a right click, once the tool has selected what lies there.
    void menuRequested(const QPoint &onScreen);

protected:
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    struct Press {
        QPointF position;
        bool dragging = false;
    };

    void onEvaluated();
    void showState(quint64 revision, const Document::State &state);
    void updateTints();
    std::optional<SpriteId> spriteAt(Vec2 world) const;
    ToolEvent toolEventOf(const QMouseEvent &event) const;
    void hover(const ToolEvent &event);

    const Document &m_document;
    const Evaluator &m_evaluator;
    Tool *m_tool = nullptr;
    std::optional<Press> m_press;

    Document::State m_shown;
    bool m_showsOtherScene = false;
    quint64 m_shownRevision = 0;
    QTimer m_patience;
    QTimer m_solidPreview;
    Overlays m_overlays;
    std::function<void(QPainter &)> m_standIn;
    /// The scene owns the items.
    OverlayItem *m_overlayItem;
    SpritesItem *m_spritesItem;
};

} // namespace hitlab
