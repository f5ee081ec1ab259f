#pragma once

#include "app/canvas/layer_cache.h"
#include "core/model/scene.h"
#include "core/render/raster.h"

#include <QGraphicsItem>

namespace hitlab {

/// Draws the sprites on the world grid, with their hitboxes over them. Core resamples the sprites, so the
/// pixels drawn are the pixels tested. Only the sprites that changed last are repainted; the others come from
/// cached layers.
class SpritesItem final : public QGraphicsItem
{
public:
    explicit SpritesItem(const QRectF &world) : m_world(world) {}

    void setScene(const Scene &scene);
    /// While drafting (during a drag), large sprites that need resampling on every repaint are drawn at low
    /// resolution.
    void setDrafting(bool drafting) { m_isDrafting = drafting; }
    /// Tints each sprite's solid pixels in the colour that `tintOf` returns for it, if any.
    void setSolidTints(const std::function<std::optional<QRgb>(SpriteId)> &tintOf);
    /// Dims every sprite except this one. Pass nullopt to dim no sprite.
    void dimAllBut(std::optional<SpriteId> sprite);
    /// The front-most sprite with a solid pixel at this world point.
    std::optional<SpriteId> spriteAt(Vec2 world) const;
    /// Draws the hitboxes of all sprites. The painter must be in world coordinates.
    void paintAllHitboxes(QPainter &painter);

    QRectF boundingRect() const override { return m_world; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    struct Shown {
        SpriteId id{};
        PosedSprite sprite;
        std::optional<QRgb> tint;
        Raster raster;
        /// The sampling step that the raster was made for; 0 while the raster is out of date.
        int rasterStep = 0;
        /// True while the sprite is drawn at low resolution to keep a drag fast.
        bool isDraft = false;

        void take(const PosedSprite &next);
        void paint(QPainter &painter, const IntRect &visible, int step, bool mayDraft);
    };

    double opacityOf(size_t index) const
    {
        return m_undimmed.value_or(m_shown[index].id) == m_shown[index].id ? 1 : 0.25;
    }
    void setLive(size_t begin, size_t end);
    void paintSprites(QPainter &painter, size_t begin, size_t end, bool mayDraft = false);
    void paintHitboxesOf(QPainter &painter, size_t begin, size_t end) const;

    QRectF m_world;
    Scene m_scene;
    std::vector<Shown> m_shown;
    /// The range of m_shown that is repainted and not cached. It runs from the first to the last of the
    /// sprites that changed together.
    size_t m_liveBegin = 0;
    size_t m_liveEnd = 0;
    bool m_isDrafting = false;
    std::optional<SpriteId> m_undimmed;
    LayerCache m_behind;
    LayerCache m_inFront;
    LayerCache m_stillHitboxes;
};

} // namespace hitlab
