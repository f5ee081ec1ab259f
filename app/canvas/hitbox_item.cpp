#include "app/canvas/hitbox_item.h"

#include "app/canvas/layer_cache.h"
#include "core/model/physics.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {

HitboxItem::HitboxItem(const Document::State &shown, const Overlays &overlays, SpritesItem &sprites,
                       const QRectF &world)
    : m_shown(shown), m_overlays(overlays), m_sprites(sprites), m_world(world)
{
    setZValue(std::numeric_limits<double>::max() / 2);
}

void HitboxItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    const Project &project = m_shown.project;
    const Sprite *current = m_shown.currentSprite();
    const ViewRules &rules = m_shown.view.rules;
    if (current && m_overlays.onionSkin)
        paintOnionSkin(*painter, *current);
    if (current && rules.showsGround)
        paintGround(*painter, *current);
    if (!m_overlays.hitboxes && rules.showsMethodOverlays)
        return;

    if (m_overlays.wrongPixels && rules.showsFitErrors && m_shown.currentHitbox()
        && project.kinds[m_shown.kind].followsArt) {
        const PosedSprite sprite = m_shown.posed(*current);
        paintFitErrors(*painter, sprite, errorsOf(sprite), visibleWorldPixels(*painter),
                       rasterStep(painter->deviceTransform().m11()));
    }
    m_sprites.paintAllHitboxes(*painter);
    if (rules.showsMass)
        paintCentresOfMass(*painter);
}

void HitboxItem::paintCentresOfMass(QPainter &painter) const
{
    const MarkPainter marks(painter);
    painter.setPen(Qt::black);
    for (const SpriteId id : m_shown.selection) {
        const PosedSprite sprite = m_shown.posed(*m_shown.project.findSprite(id));
        // Skip the centre-of-mass disc on a sprite so small on screen that the disc would hide it.
        constexpr double smallestOnScreen = 24;
        if (const Box box = sprite.box();
            QLineF(marks.toView(box.topLeft()), marks.toView({box.right, box.bottom})).length()
            < smallestOnScreen)
            continue;
        const Mass mass = massOf(sprite.frame(), sprite.kinds());
        const QRectF disc(marks.toView(sprite.toWorld().map(mass.center)) - QPointF(5, 5), QSizeF(10, 10));
        // The standard centre-of-mass symbol: a disc with black and white quarters.
        for (int quarter = 0; quarter < 4 && mass.amount > 0; ++quarter) {
            painter.setBrush(quarter % 2 == 0 ? Qt::black : Qt::white);
            painter.drawPie(disc, quarter * 90 * 16, 90 * 16);
        }
    }
}

void HitboxItem::paintGround(QPainter &painter, const Sprite &character) const
{
    const MarkPainter marks(painter);
    const int level = qRound(marks.toView(character.pose.position).y());
    const QRect view = painter.window();
    painter.fillRect(QRect(view.left(), level, view.width(), std::max(view.bottom() - level + 1, 0)),
                     QColor(110, 118, 130, 46));
    painter.fillRect(view.left(), level, view.width(), 1, QColor(110, 118, 130));
    for (const Sprite &sprite : m_shown.project.sprites)
        marks.cross(sprite.pose.position, Qt::white);
}

void HitboxItem::paintOnionSkin(QPainter &painter, const Sprite &sprite) const
{
    const QList<StepRef> frames = m_shown.animationOf(sprite).stepRefs();
    const StepRef shown = m_shown.stepOf(sprite);
    const qsizetype place = m_shown.entryOf(sprite);
    for (const qsizetype step : {frames.size() - 1, qsizetype{1}}) {
        const StepRef &neighbour = frames[(place + step) % frames.size()];
        if (neighbour == shown)
            continue;
        const PosedSprite posed = m_shown.posedAt(sprite, neighbour);
        painter.setOpacity(0.22);
        paintRaster(painter, spriteRaster(posed, visibleWorldPixels(painter),
                                          rasterStep(painter.deviceTransform().m11())));
        painter.setOpacity(0.55);
        const MarkPainter marks(painter);
        for (const Hitbox &hitbox : posed.worldHitboxes())
            marks.stroke(shapePath(marks, hitbox.shape), posed.kinds().colorOf(hitbox.kind), 1,
                         step == 1 ? Qt::DotLine : Qt::DashLine);
    }
    painter.setOpacity(1);
}

const FitErrors &HitboxItem::errorsOf(const PosedSprite &sprite)
{
    const std::vector<Shape> shapes = shapesOfKind(sprite.frame().hitboxes, m_shown.kind);
    const std::shared_ptr<const Silhouette> pixels = m_shown.scoredPixels(m_shown.kind);
    if (std::exchange(m_silhouette, pixels) != pixels || shapes != m_shapes) {
        m_shapes = shapes;
        m_errors = findFitErrors(m_silhouette->mask(), shapes);
    }
    return m_errors;
}

} // namespace hitlab
