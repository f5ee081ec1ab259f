#pragma once

#include "app/canvas/layer_cache.h"
#include "core/model/scene.h"
#include "core/render/raster.h"

#include <QGraphicsItem>

namespace hitlab {

/// Draws the sprites on the world's pixel grid, with their hitboxes over them. It resamples them with the
/// same code as the collision tests, so the pixels drawn are the pixels tested. Only the sprites that changed
/// last are repainted; the others come from cached images.
class SpritesItem final : public QGraphicsItem
{
public:
    explicit SpritesItem(const QRectF &world) : m_world(world) {}

    void setScene(const Scene &scene);
    /// Turns draft mode on for a drag, or off again. In draft mode, large sprites that need resampling on
    /// every repaint are instead turned and scaled by QPainter, which is quicker but ignores the world's
    /// pixel grid.
    void setDrafting(bool drafting) { m_isDrafting = drafting; }
    /// Tints each sprite's solid pixels in the colour that `tintOf` returns for it, if any.
    void setSolidTints(const std::function<std::optional<QRgb>(SpriteId)> &tintOf);
    /// Dims every sprite except this one. Pass nullopt to dim no sprite.
    void dimAllBut(std::optional<SpriteId> sprite);
    /// The front-most sprite with a solid pixel at this world point.
    std::optional<SpriteId> spriteAt(Vec2 world) const;
    /// Draws the hitboxes of all sprites. The painter must be in world coordinates.
    void paintAllHitboxes(QPainter &painter);

    /// Draws the checkerboard with the sprites that stand still behind the moving ones, from one cached
    /// image. Call it before the item is painted.
    void paintBackground(QPainter &painter, bool isDark,
                         const std::function<void(QPainter &)> &paintCheckers);

    QRectF boundingRect() const override { return m_world; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    struct Shown {
        SpriteId id{};
        PosedSprite sprite;
        std::optional<QRgb> tint;
        Raster raster;
        /// The distance in world pixels between the samples of `raster`. 0 while the raster is out of date.
        int rasterStep = 0;
        /// The unrotated picture that stands in for `raster` during a drag, and its sampling step.
        Raster draft;
        int draftStep = 0;

        void take(const PosedSprite &next);
        void paint(QPainter &painter, const IntRect &visible, int step, bool mayDraft);
        void paintDraft(QPainter &painter);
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
    /// The index range of the sprites in m_shown that are redrawn on every repaint. It includes every sprite
    /// that the latest change affected. Sprites outside the range are drawn from cached images.
    size_t m_liveBegin = 0;
    size_t m_liveEnd = 0;
    bool m_isDrafting = false;
    bool m_isDark = false;
    std::optional<SpriteId> m_undimmed;
    LayerCache m_behind;
    LayerCache m_inFront;
    LayerCache m_stillHitboxes;
};

} // namespace hitlab
