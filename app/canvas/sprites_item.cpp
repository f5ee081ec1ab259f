#include "app/canvas/sprites_item.h"

#include "core/render/hitbox_painter.h"

#include <QPainter>

namespace hitlab {

namespace {

/// Draws the scaled-down picture of a large level. It is faded to show that no collision method tests these
/// pixels.
void paintOverview(QPainter &painter, const Asset &asset, const Affine &toWorld)
{
    const std::shared_ptr<const Level> level = asset.art->level();
    if (!level || level->overview.isNull())
        return;
    painter.save();
    painter.setTransform({toWorld.a, toWorld.b, toWorld.c, toWorld.d, toWorld.tx, toWorld.ty}, true);
    painter.setOpacity(0.7);
    paintImage(painter, level->overview, level->area);
    painter.restore();
}

Raster rasterOf(const PosedSprite &sprite, const IntRect &window, int step, std::optional<QRgb> tint)
{
    return tint ? solidRaster(sprite, window, step, *tint) : spriteRaster(sprite, window, step);
}

} // namespace

void SpritesItem::Shown::take(const PosedSprite &next)
{
    // If the sprite has only moved by whole pixels, shift the cached raster instead of resampling.
    const Vec2 move = next.pose().position - sprite.pose().position;
    Pose moved = sprite.pose();
    moved.position = next.pose().position;
    const bool isSameArt = next.frame().art == sprite.frame().art && next.threshold() == sprite.threshold();
    if (!isSameArt)
        draftStep = 0;
    if (move == move.rounded() && next.pose() == moved && isSameArt && next.pivot() == sprite.pivot())
        raster.area = raster.area.translated(move.pixel());
    else
        rasterStep = 0;
    sprite = next;
}

void SpritesItem::Shown::paint(QPainter &painter, const IntRect &visible, int step, bool mayDraft)
{
    constexpr qint64 mostLiveSamples = 70'000;
    const IntRect needed = visible.intersected(sprite.pixelBox());
    if (needed.isEmpty())
        return;
    if (mayDraft && rasterStep == 0 && needed.area() > mostLiveSamples * step * step) {
        paintDraft(painter);
        return;
    }
    draft = {};
    draftStep = 0;
    if (step != rasterStep || raster.area.intersected(needed) != needed) {
        // A sprite that is scrolling into view is rasterised with a margin, so the next repaints can reuse
        // the raster.
        const IntRect window =
            step == rasterStep ? visible.grown(std::max(visible.width, visible.height) / 4) : needed;
        raster = rasterOf(sprite, window, step, tint);
        rasterStep = step;
    }
    paintRaster(painter, raster);
}

void SpritesItem::Shown::paintDraft(QPainter &painter)
{
    constexpr double mostSamples = 500'000;
    const Affine &toWorld = sprite.toWorld();
    const IntRect drawn = sprite.frame().art.silhouette(1)->solidBox();
    const double zoom = painter.deviceTransform().m11() * std::sqrt(std::abs(toWorld.determinant()));
    const int step =
        std::max(hitlab::rasterStep(zoom),
                 static_cast<int>(std::ceil(std::sqrt(static_cast<double>(drawn.area()) / mostSamples))));
    if (std::exchange(draftStep, step) != step)
        draft = rasterOf({{}, sprite.frame(), sprite.threshold(), {.pivot = Vec2{}}}, drawn, step, tint);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setTransform({toWorld.a, toWorld.b, toWorld.c, toWorld.d, toWorld.tx, toWorld.ty}, true);
    painter.drawImage(Box::of(draft.area).toQt(), draft.image);
    painter.restore();
}

void SpritesItem::setScene(const Scene &scene)
{
    const Scene earlier = std::exchange(m_scene, scene);
    const Project &before = earlier.project;
    const Project &project = scene.project;
    if (!std::ranges::equal(before.sprites, project.sprites, {}, &Sprite::id, &Sprite::id)) {
        m_shown.clear();
        for (const Sprite &sprite : project.sprites)
            m_shown.push_back({sprite.id, scene.posed(sprite)});
        m_liveEnd = SIZE_MAX;
        setLive(m_shown.size(), m_shown.size());
        return;
    }
    const bool isSameArt = before.hasSameAssetsAs(project) && before.kinds == project.kinds
                           && earlier.playheads == scene.playheads;
    size_t begin = m_shown.size();
    size_t end = 0;
    for (qsizetype i = 0; i < project.sprites.size(); ++i) {
        if (isSameArt && before.sprites[i] == project.sprites[i])
            continue;
        if (const PosedSprite posed = scene.posed(project.sprites[i]); posed != m_shown[i].sprite) {
            m_shown[i].take(posed);
            begin = std::min<size_t>(begin, i);
            end = i + 1;
        }
    }
    if (begin < end)
        setLive(begin, end);
}

void SpritesItem::setLive(size_t begin, size_t end)
{
    if (begin == m_liveBegin && end == m_liveEnd)
        return;
    m_liveBegin = begin;
    m_liveEnd = end;
    for (LayerCache *layer : {&m_behind, &m_inFront, &m_stillHitboxes})
        layer->invalidate();
}

void SpritesItem::setSolidTints(const std::function<std::optional<QRgb>(SpriteId)> &tintOf)
{
    for (Shown &shown : m_shown) {
        if (const std::optional<QRgb> tint = tintOf(shown.id); std::exchange(shown.tint, tint) != tint) {
            shown.rasterStep = 0;
            shown.draftStep = 0;
            m_behind.invalidate();
            m_inFront.invalidate();
            update();
        }
    }
}

void SpritesItem::dimAllBut(std::optional<SpriteId> sprite)
{
    if (std::exchange(m_undimmed, sprite) == sprite)
        return;
    for (LayerCache *layer : {&m_behind, &m_inFront, &m_stillHitboxes})
        layer->invalidate();
}

std::optional<SpriteId> SpritesItem::spriteAt(Vec2 world) const
{
    const auto found = std::find_if(m_shown.rbegin(), m_shown.rend(), [&](const Shown &shown) {
        return shown.sprite.isSolidAt(world.pixel());
    });
    return found == m_shown.rend() ? std::nullopt : std::optional(found->id);
}

void SpritesItem::paintSprites(QPainter &painter, size_t begin, size_t end, bool mayDraft)
{
    const IntRect visible = visibleWorldPixels(painter);
    const int step = rasterStep(painter.deviceTransform().m11());
    const Project &project = m_scene.project;
    const bool hasLevel = project.hasLevel();
    for (size_t i = begin; i < end; ++i) {
        if (hasLevel)
            paintOverview(painter, project.assetOf(project.sprites[static_cast<qsizetype>(i)]),
                          m_shown[i].sprite.toWorld());
        painter.setOpacity(opacityOf(i));
        m_shown[i].paint(painter, visible, step, mayDraft);
        painter.setOpacity(1);
    }
}

void SpritesItem::paintBackground(QPainter &painter, bool isDark,
                                  const std::function<void(QPainter &)> &paintCheckers)
{
    if (std::exchange(m_isDark, isDark) != isDark)
        m_behind.invalidate();
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    m_behind.paint(painter, [&](QPainter &own) {
        paintCheckers(own);
        paintSprites(own, 0, m_liveBegin);
    });
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void SpritesItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{

    paintSprites(*painter, m_liveBegin, m_liveEnd, m_isDrafting);
    if (m_liveEnd < m_shown.size())
        m_inFront.paint(*painter, [this](QPainter &own) { paintSprites(own, m_liveEnd, m_shown.size()); });
}

void SpritesItem::paintHitboxesOf(QPainter &painter, size_t begin, size_t end) const
{
    const MarkPainter marks(painter);
    for (size_t i = begin; i < end; ++i) {
        painter.setOpacity(opacityOf(i));
        paintHitboxes(marks, m_shown[i].sprite);
    }
    painter.setOpacity(1);
}

void SpritesItem::paintAllHitboxes(QPainter &painter)
{
    if (std::ranges::all_of(m_shown, [](const Shown &shown) {
            return shown.sprite.frame().hitboxes.isEmpty() && shown.sprite.frame().points.isEmpty();
        }))
        return;
    m_stillHitboxes.paint(painter, [this](QPainter &own) {
        paintHitboxesOf(own, 0, m_liveBegin);
        paintHitboxesOf(own, m_liveEnd, m_shown.size());
    });
    paintHitboxesOf(painter, m_liveBegin, m_liveEnd);
}

} // namespace hitlab
