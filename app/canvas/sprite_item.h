#pragma once

#include "core/model/project.h"
#include "core/render/raster.h"

#include <QGraphicsItem>

namespace hitlab {

/// The world pixels that this painter can reach. It is in world coordinates.
IntRect visibleWorldPixels(const QPainter &painter);

/// Shows a sprite on the world grid, resampled by core, so that what is drawn is what is tested.
class SpriteItem final : public QGraphicsItem
{
public:
    explicit SpriteItem(PosedSprite sprite) : m_sprite(std::move(sprite)) {}

    const PosedSprite &sprite() const { return m_sprite; }
    void setSprite(const PosedSprite &sprite);
    /// Stains the solid pixels in this colour.
    void setSolidTint(std::optional<QRgb> tint);

    QRectF boundingRect() const override { return Box::of(m_sprite.pixelBox()).toQt(); }
    /// True on solid pixels only.
    bool contains(const QPointF &point) const override { return m_sprite.isSolidAt(Vec2::of(point).pixel()); }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    PosedSprite m_sprite;
    std::optional<QRgb> m_tint;
    Raster m_raster;
    /// 0 while the raster is out of date.
    int m_rasterStep = 0;
};

} // namespace hitlab
