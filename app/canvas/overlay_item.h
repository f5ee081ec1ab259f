#pragma once

#include "app/canvas/layer_cache.h"
#include "app/document/evaluator.h"

#include <QGraphicsItem>

namespace hitlab {

/// What the canvas draws besides the sprites.
struct Overlays {
    bool boxes = true;
    bool overlap = true;
    bool collidingPixels = true;
    bool methodGeometry = true;
    bool solidPixels = false;
    bool pixelGrid = true;
    bool hitboxes = true;
    bool wrongPixels = true;
    bool onionSkin = false;
};

/// Draws the latest collision results over the sprites.
class OverlayItem final : public QGraphicsItem
{
public:
    OverlayItem(const Evaluator &evaluator, const Overlays &overlays, const QRectF &world);

    /// Marks the collision results as older than the sprites shown. Stale results are drawn faded.
    void setStale(bool stale) { m_stale = stale; }
    /// If `bare` is true, only the grid and the boxes are drawn, and no collision results.
    void setBare(bool bare) { m_bare = bare; }

    QRectF boundingRect() const override { return m_world; }
    bool contains(const QPointF & /*point*/) const override { return false; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void paintContacts(QPainter &painter);

    const Evaluator &m_evaluator;
    const Overlays &m_overlays;
    QRectF m_world;
    bool m_stale = false;
    bool m_bare = false;
    /// The colliding pairs that involve no selected sprite. If there are many, their drawing is cached in
    /// m_stillContacts.
    std::vector<Pair> m_stillPairs;
    LayerCache m_stillContacts;
};

} // namespace hitlab
