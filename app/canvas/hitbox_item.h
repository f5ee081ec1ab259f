#pragma once

#include "app/canvas/overlay_item.h"
#include "app/canvas/sprites_item.h"
#include "core/fit/fit_score.h"

namespace hitlab {

/// Draws every sprite's hitboxes. For the current sprite, also draws the onion skin, and marks solid pixels
/// that its hitboxes leave uncovered and empty pixels that they cover.
class HitboxItem final : public QGraphicsItem
{
public:
    HitboxItem(const Document::State &shown, const Overlays &overlays, SpritesItem &sprites,
               const QRectF &world);

    QRectF boundingRect() const override { return m_world; }
    bool contains(const QPointF & /*point*/) const override { return false; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    /// Draws the ground line that the character stands on, and the pivots.
    void paintGround(QPainter &painter, const Sprite &character) const;
    void paintCentresOfMass(QPainter &painter) const;
    void paintOnionSkin(QPainter &painter, const Sprite &sprite) const;
    const FitErrors &errorsOf(const PosedSprite &sprite);

    const Document::State &m_shown;
    const Overlays &m_overlays;
    SpritesItem &m_sprites;
    QRectF m_world;

    /// The solid pixels and the hitbox shapes from which m_errors was computed.
    std::shared_ptr<const Silhouette> m_silhouette;
    std::vector<Shape> m_shapes;
    FitErrors m_errors;
};

} // namespace hitlab
