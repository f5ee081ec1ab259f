#pragma once

#include "app/canvas/layer_cache.h"
#include "core/model/scene.h"
#include "core/render/raster.h"

#include <QGraphicsItem>

namespace hitlab {

/// Shows the sprites on the world grid, resampled by core, so that what is drawn is what is tested; and their
/// hitboxes over them. Only those that changed last are painted anew. The others come from layers.
class SpritesItem final : public QGraphicsItem
{
public:
    explicit SpritesItem(const QRectF &world) : m_world(world) {}

    void setScene(const Scene &scene);
    /// During a drag, a large sprite that needs resampling for every frame is shown coarser.
    void setDrafting(bool drafting) { m_isDrafting = drafting; }
    /// Stains the solid pixels of each sprite in the colour that this gives, if any.
    void setSolidTints(const std::function<std::optional<QRgb>(SpriteId)> &tintOf);
    /// With nothing, none is dimmed.
    void dimAllBut(std::optional<SpriteId> sprite);
    /// The front-most with a solid pixel there.
    std::optional<SpriteId> spriteAt(Vec2 world) const;
    /// The painter is in world coordinates.
    void paintAllHitboxes(QPainter &painter);

    QRectF boundingRect() const override { return m_world; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    struct Shown {
        SpriteId id{};
        PosedSprite sprite;
        std::optional<QRgb> tint;
        Raster raster;
        /// 0 while the raster is out of date.
        int rasterStep = 0;
        /// The raster is coarser than its step.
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
    /// The range in m_shown from the first to the last of the sprites that changed together.
    size_t m_liveBegin = 0;
    size_t m_liveEnd = 0;
    bool m_isDrafting = false;
    std::optional<SpriteId> m_undimmed;
    LayerCache m_behind;
    LayerCache m_inFront;
    LayerCache m_stillHitboxes;
};

} // namespace hitlab
