#pragma once

#include "app/canvas/overlay_item.h"
#include "app/canvas/sprites_item.h"
#include "app/canvas/tool.h"
#include "app/canvas/zoom_view.h"

#include <QTimer>

namespace hitlab {

/// Shows the sprites and their collision results, and passes mouse events to a tool. After a change, the
/// canvas waits up to one screen refresh for the new results, so that sprites and highlights move together.
/// If the results take longer, the sprites are drawn without them.
class Canvas : public ZoomView
{
    Q_OBJECT

public:
    Canvas(const Document &document, const Evaluator &evaluator);

    /// Sets the active tool. The tool must outlive the canvas, or be replaced before it is destroyed.
    void setTool(Tool *tool);
    /// Passes a press of the Delete key to the active tool. Returns false if the tool has nothing to delete.
    bool removePart();
    const Overlays &overlays() const { return m_overlays; }
    void setOverlays(const Overlays &overlays);
    /// Briefly highlights the solid pixels, for example while the user sets the alpha threshold.
    void previewSolidPixels();

    /// Replaces the collision highlights with whatever `paint` draws. Its painter uses world coordinates.
    /// Pass an empty function to bring the highlights back.
    void setStandIn(std::function<void(QPainter &)> paint);
    /// Shows this scene instead of the document's scene. Pass nullopt to show the document again.
    void showInstead(const std::optional<Scene> &scene);
    /// Zooms to fit this world box, unless the whole box is already visible at a reasonable size.
    void reveal(const hitlab::Box &world);
    /// Returns an image of the current view, without the tool's handles.
    QImage picture();

signals:
    /// The cursor has moved to this world pixel. `worldPixel` is empty when the cursor has left the canvas.
    void cursorMoved(std::optional<QPoint> worldPixel);
    void hintChanged(const QString &hint);
    /// Emitted after a right click, once the tool has selected the item under the cursor.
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
    void drawBackground(QPainter *painter, const QRectF &rect) override;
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
    QTimer m_patience{this};
    QTimer m_solidPreview;
    Overlays m_overlays;
    std::function<void(QPainter &)> m_standIn;
    /// The QGraphicsScene owns these items.
    OverlayItem *m_overlayItem;
    SpritesItem *m_spritesItem;
};

} // namespace hitlab
