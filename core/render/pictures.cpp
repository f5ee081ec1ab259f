#include "core/render/pictures.h"

#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {
namespace {

IntRect visibleWorld(const QPainter &painter, const QRectF &target)
{
    return Box::of(painter.worldTransform().inverted().mapRect(target)).roundedOutward();
}

void paintBothSprites(QPainter &painter, const Pair &pair, const IntRect &window, int step)
{
    paintRaster(painter, spriteRaster(pair.a(), window, step));
    paintRaster(painter, spriteRaster(pair.b(), window, step));
}

void paintCellGrid(QPainter &painter, const Box &area, QSize cells)
{
    const Vec2 cell{area.width() / cells.width(), area.height() / cells.height()};
    if (std::min(cell.x, cell.y) * painter.worldTransform().m11() < 4)
        return;
    painter.setPen(QPen(QColor(128, 128, 128, 80), 0));
    for (int i = 0; i <= cells.width(); ++i)
        painter.drawLine(QLineF(area.left + i * cell.x, area.top, area.left + i * cell.x, area.bottom));
    for (int j = 0; j <= cells.height(); ++j)
        painter.drawLine(QLineF(area.left, area.top + j * cell.y, area.right, area.top + j * cell.y));
}

} // namespace

void paintPairBoxes(const MarkPainter &marks, const Pair &pair)
{
    const Box a = pair.a().box();
    const Box b = pair.b().box();
    marks.frame(a, inks::spriteA);
    marks.frame(b, inks::spriteB);

    // Put each sprite's name on the side of its box that faces away from the other sprite.
    const int height = marks.painter().fontMetrics().height();
    const auto corner = [&](const Box &box, bool above) {
        return above ? marks.toView(box.topLeft()) + QPointF(-2, -3)
                     : marks.toView({box.left, box.bottom}) + QPointF(-2, height + 3);
    };
    const bool aIsHigher = a.center().y <= b.center().y;
    marks.label(corner(a, aIsHigher), Tr::tr("A  %1").arg(pair.a().name()), inks::spriteA);
    marks.label(corner(b, !aIsHigher), Tr::tr("B  %1").arg(pair.b().name()), inks::spriteB);
}

void paintOverlapRectangle(const MarkPainter &marks, const Pair &pair)
{
    if (pair.overlap().isEmpty())
        return;
    const Box overlap = Box::of(pair.overlap());
    marks.painter().fillRect(
        QRectF(marks.toView(overlap.topLeft()), marks.toView({overlap.right, overlap.bottom}))
            .intersected(marks.painter().window())
            .toRect(),
        QColor::fromRgba(qRgba(qRed(inks::overlap), qGreen(inks::overlap), qBlue(inks::overlap), 16)));
    marks.frame(overlap, inks::overlap, Qt::DashLine);
}

void paintFigureInWorld(QPainter &painter, const Figure &figure)
{
    if (!figure.raster.isNull()) {
        paintImage(painter, figure.raster, figure.rasterBox);
        paintCellGrid(painter, figure.rasterBox, figure.raster.size());
    }
    const MarkPainter marks(painter);
    for (const Mark &mark : figure.marks)
        marks.draw(mark);
}

void paintFigure(QPainter &painter, const QRectF &target, const Figure &figure, const Pair &pair)
{
    Box focus = figure.focus;
    if (focus.isEmpty())
        focus = figure.raster.isNull() ? pair.box() : figure.rasterBox;
    constexpr double margin = 12;
    const double zoom = std::min(
        {(target.width() - margin) / focus.width(), (target.height() - margin) / focus.height(), 32.0});

    painter.save();
    painter.setClipRect(target, Qt::IntersectClip);
    painter.fillRect(target, QColor(inks::pictureBackground));
    if (zoom > 0) {
        centerOnWorld(painter, target, focus, zoom);
        if (figure.raster.isNull())
            paintBothSprites(painter, pair, visibleWorld(painter, target), rasterStep(zoom));
        paintFigureInWorld(painter, figure);
    }
    painter.restore();
}

QImage pairPicture(const Pair &pair)
{
    constexpr double longestSide = 840;
    constexpr int margin = 32;
    const Box world = Box::of(pair.box().roundedOutward());
    const double fitting = longestSide / std::max(world.width(), world.height());
    const double zoom = fitting >= 1 ? std::min(std::floor(fitting), 32.0) : fitting;

    QImage picture(qRound(world.width() * zoom) + 2 * margin, qRound(world.height() * zoom) + 2 * margin,
                   QImage::Format_RGB32);
    QPainter painter(&picture);
    paintCheckerboard(painter, picture.rect(), {}, inks::pictureBackground);
    centerOnWorld(painter, picture.rect(), world, zoom);
    paintBothSprites(painter, pair, world.roundedOutward(), rasterStep(zoom));
    paintRaster(painter, contactRaster(pair.contact(), world.roundedOutward(), rasterStep(zoom)));
    {
        const MarkPainter marks(painter);
        paintHitboxes(marks, pair.a());
        paintHitboxes(marks, pair.b());
        paintPairBoxes(marks, pair);
        paintOverlapRectangle(marks, pair);
    }
    painter.end();
    return picture;
}

} // namespace hitlab
