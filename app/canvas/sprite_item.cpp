#include "app/canvas/sprite_item.h"

#include <QPainter>

namespace hitlab {

IntRect visibleWorldPixels(const QPainter &painter)
{
    return Box::of(painter.worldTransform().inverted().mapRect(QRectF(painter.window()))).roundedOutward();
}

void SpriteItem::setSprite(const PosedSprite &sprite)
{
    if (sprite == m_sprite)
        return;
    prepareGeometryChange();

    // A move by whole pixels takes the raster along.
    const Vec2 move = sprite.pose().position - m_sprite.pose().position;
    Pose moved = m_sprite.pose();
    moved.position = sprite.pose().position;
    if (move == move.rounded() && sprite.pose() == moved && sprite.frame().art == m_sprite.frame().art
        && sprite.threshold() == m_sprite.threshold() && sprite.pivot() == m_sprite.pivot())
        m_raster.area = m_raster.area.translated(move.pixel());
    else
        m_rasterStep = 0;
    m_sprite = sprite;
}

void SpriteItem::setSolidTint(std::optional<QRgb> tint)
{
    if (std::exchange(m_tint, tint) == tint)
        return;
    m_rasterStep = 0;
    update();
}

void SpriteItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    const IntRect needed = visibleWorldPixels(*painter).intersected(m_sprite.pixelBox());
    const int step = rasterStep(painter->deviceTransform().m11());
    if (step != m_rasterStep || m_raster.area.intersected(needed) != needed) {
        m_raster =
            m_tint ? solidRaster(m_sprite, needed, step, *m_tint) : spriteRaster(m_sprite, needed, step);
        m_rasterStep = step;
    }
    paintRaster(*painter, m_raster);
}

} // namespace hitlab
