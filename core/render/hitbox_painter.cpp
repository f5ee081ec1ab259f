#include "core/render/hitbox_painter.h"

#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/geometry/polygon_ops.h"
#include "core/mask/pixel_rows.h"
#include "core/render/raster.h"

namespace hitlab {
namespace {

/// A polygon with more vertices than this is not checked for self-crossings, because the check would slow
/// every repaint. Users do not draw that many vertices, and fitted polygons are valid anyway.
constexpr int mostVerticesChecked = 2000;

} // namespace

QPainterPath shapePath(const MarkPainter &marks, const Shape &shape)
{
    const Polygon polygon = asPolygon(shape);
    QPainterPath path;
    for (size_t i = 0; i < polygon.ringCount(); ++i)
        path.addPath(marks.pathOf(polygon.ring(i)));
    return path;
}

namespace {

void paintOutline(const MarkPainter &marks, const PosedSprite &sprite, const Hitbox &hitbox)
{
    const QPainterPath path = shapePath(marks, mapped(hitbox.shape, sprite.toWorld()));
    if (!path.controlPointRect().intersects(marks.painter().window()))
        return;
    const auto *polygon = std::get_if<Polygon>(&hitbox.shape);
    const std::optional<Vec2> flaw =
        polygon && vertexCount(hitbox.shape) <= mostVerticesChecked ? findFlaw(*polygon) : std::nullopt;
    const QColor color = sprite.kinds().colorOf(hitbox.kind);
    const PropertyValue sensor =
        hitbox.properties.value("sensor", sprite.kinds()[hitbox.kind].role == Role::Sensor);
    // Draw a dark shadow line first, so that the outline stays visible on art of the same colour.
    strokeQuickly(marks.painter(), path.translated(1, 1), QPen(QColor::fromRgba(inks::halo), 1));
    strokeQuickly(marks.painter(), path,
                  QPen(flaw ? QColor(inks::flaw) : color, 1.5,
                       sensor == PropertyValue(true) ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                       Qt::BevelJoin));
    if (flaw)
        paintFlaw(marks, sprite.toWorld().map(*flaw));
}

} // namespace

void paintHitboxes(const MarkPainter &marks, const PosedSprite &sprite)
{
    // Attack boxes come last. A striking limb often has a hurt box of the same shape, which would hide one.
    for (const bool isAttack : {false, true}) {
        for (const Hitbox &hitbox : sprite.frame().hitboxes) {
            if ((sprite.kinds()[hitbox.kind].role == Role::Attack) == isAttack)
                paintOutline(marks, sprite, hitbox);
        }
    }
    for (const NamedPoint &point : sprite.frame().points) {
        QPainterPath ring;
        ring.addEllipse(marks.toView(sprite.toWorld().map(point.position)), 4, 4);
        marks.stroke(ring, QColor(Qt::white), 2.5);
    }
}

void paintFlaw(const MarkPainter &marks, Vec2 world)
{
    const QPointF at = marks.toView(world);
    QPainterPath ring;
    ring.addEllipse(at, 9, 9);
    marks.stroke(ring, inks::flaw, 2.5);
    marks.label(at + QPointF(10, -6), Tr::tr("outlines cross"), inks::flaw);
}

void paintFitErrors(QPainter &painter, const PosedSprite &sprite, const FitErrors &errors,
                    const IntRect &window, int step)
{
    const Sampler sampler(Affine::translation(Vec2::of(errors.area.topLeft())).then(sprite.toWorld()),
                          errors.area.size());
    const IntRect area = sampler.bounds().intersected(window);
    QImage image = clearImage({(area.width + step - 1) / step, (area.height + step - 1) / step});
    for (int y = 0; y < image.height(); ++y) {
        QRgb *row = writableRow(image, y);
        const auto mark = [&](int x, int u, int v) {
            if (errors.missed.testInside(u, v) || errors.extra.testInside(u, v))
                row[(x - area.x) / step] =
                    ((errors.missed.testInside(u, v) ? inks::falseMiss : inks::falseHit) & RGB_MASK)
                    | 0x96000000;
        };
        sampler.forEachInRow(area.y + y * step, {area.x, area.right()}, mark, step);
    }
    paintRaster(painter, {image, {area.x, area.y, image.width() * step, image.height() * step}});
}

QImage fitPicture(const QList<PosedSprite> &frames, const QString &kind)
{
    const auto count = static_cast<int>(std::min<qsizetype>(frames.size(), 64));
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int side = std::max(200, 840 / columns);
    QImage picture(columns * side, (count + columns - 1) / columns * side, QImage::Format_RGB32);
    QPainter painter(&picture);
    paintCheckerboard(painter, picture.rect(), {}, inks::pictureBackground);

    for (int i = 0; i < count; ++i) {
        const PosedSprite &sprite = frames[i];
        Box world = sprite.box();
        for (const Hitbox &hitbox : sprite.worldHitboxes())
            world = world.united(boundsOf(hitbox.shape));
        const double fitting = (side - 24) / std::max(world.width(), world.height());
        const double zoom = fitting >= 1 ? std::floor(fitting) : fitting;
        painter.resetTransform();
        centerOnWorld(painter, QRect(i % columns * side, i / columns * side, side, side), world, zoom);
        paintRaster(painter, spriteRaster(sprite, sprite.pixelBox(), rasterStep(zoom)));
        paintFitErrors(
            painter, sprite,
            findFitErrors(sprite.silhouette()->mask(), shapesOfKind(sprite.frame().hitboxes, kind)),
            world.roundedOutward(), rasterStep(zoom));
        paintHitboxes(MarkPainter(painter), sprite);
    }
    painter.end();
    return picture;
}

} // namespace hitlab
