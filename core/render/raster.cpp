#include "core/render/raster.h"

#include "core/base/inks.h"
#include "core/mask/pixel_rows.h"

#include <QPainter>

namespace hitlab {
namespace {

/// Returns the part of `box` inside `window`, enlarged so that each edge is a multiple of `step` from the
/// box's top left corner. A zoomed-out view draws every step-th pixel, and this keeps those pixels the same
/// while the view is panned.
IntRect steppedArea(const IntRect &box, const IntRect &window, int step)
{
    const IntRect part = box.intersected(window);
    if (part.isEmpty())
        return {};
    const auto down = [step](int offset) { return offset / step * step; };
    return IntRect::fromEdges(box.x + down(part.x - box.x), box.y + down(part.y - box.y),
                              box.x + down(part.right() - box.x + step - 1),
                              box.y + down(part.bottom() - box.y + step - 1));
}

QRgb stained(QRgb own, QRgb tint)
{
    const auto mixed = [](int one, int other) { return (one + 2 * other) / 3; };
    return qRgb(mixed(qRed(own), qRed(tint)), mixed(qGreen(own), qGreen(tint)),
                mixed(qBlue(own), qBlue(tint)));
}

QRgb faded(QRgb own)
{
    return qRgba(qRed(own), qGreen(own), qBlue(own), qAlpha(own) / 3);
}

/// `colorOf` chooses the colour to draw. It is called with each pixel's colour in the art, and whether the
/// pixel is solid.
template <typename ColorOf>
Raster recoloured(const PosedSprite &sprite, const IntRect &area, int step, ColorOf colorOf)
{
    const auto silhouette = sprite.silhouette();
    const PixelView art(sprite.image());
    QImage image = clearImage(area.size() / step);
    for (int y = 0; y < image.height(); ++y) {
        QRgb *row = writableRow(image, y);
        const auto paint = [&](int x, int u, int v) {
            row[(x - area.x) / step] = colorOf(art.at(u, v), silhouette->mask().testInside(u, v));
        };
        sprite.sampler().forEachInRow(area.y + y * step, {area.x, area.right()}, paint, step);
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return {image, area};
}

} // namespace

int rasterStep(double zoom)
{
    return std::max(1, static_cast<int>(1 / zoom - 1e-6));
}

Raster spriteRaster(const PosedSprite &sprite, const IntRect &window, int step)
{
    const IntRect area = steppedArea(sprite.pixelBox(), window, step);
    if (!sprite.frame().art.maskEdits().isEmpty()) {
        return recoloured(sprite, area, step, [threshold = sprite.threshold()](QRgb own, bool solid) {
            if (solid == (qAlpha(own) >= threshold))
                return own;
            return solid ? stained(own, inks::found) : faded(own);
        });
    }
    QImage image = poseImage(sprite.image(), sprite.sampler(), area, step);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return {image, area};
}

Raster solidRaster(const PosedSprite &sprite, const IntRect &window, int step, QRgb tint)
{
    return recoloured(sprite, steppedArea(sprite.pixelBox(), window, step), step,
                      [tint](QRgb own, bool solid) { return solid ? stained(own, tint) : faded(own); });
}

Raster maskRaster(const BitMask &mask, QPoint origin, const IntRect &window, int step, QRgb color)
{
    const IntRect area = steppedArea(IntRect::of(mask.size()).translated(origin), window, step);
    QImage image(area.size() / step, QImage::Format_ARGB32_Premultiplied);
    image.fill(0U);
    const QRgb stored = qPremultiply(color);
    const IntRect own = area.translated(-origin);
    std::vector<Run> runs;
    for (int y = 0; y < image.height(); ++y) {
        runs.clear();
        for (int row = own.y + y * step; row < std::min(own.y + (y + 1) * step, mask.height()); ++row)
            mask.appendRuns(row, runs);
        QRgb *pixels = writableRow(image, y);
        for (const Run run : runs) {
            const int begin = std::max(run.begin - own.x, 0);
            const int end = std::min(run.end - own.x, own.width);
            if (begin < end)
                std::fill(pixels + begin / step, pixels + (end - 1) / step + 1, stored);
        }
    }
    return {image, area};
}

Raster contactRaster(const Contact &contact, const IntRect &window, int step)
{
    // Make the highlight slightly transparent, so that a little of the art shows through.
    const QRgb highlight = (inks::colliding & RGB_MASK) | 0xD0000000;
    return maskRaster(contact.pixels, contact.overlap.topLeft(), window.intersected(contact.bounds), step,
                      highlight);
}

void centerOnWorld(QPainter &painter, const QRectF &target, const Box &world, double zoom)
{
    painter.translate((target.center() - (world.center() * zoom).toQt()).toPoint());
    painter.scale(zoom, zoom);
}

void paintImage(QPainter &painter, const QImage &image, const Box &area)
{
    if (image.isNull())
        return;
    const double scale = painter.deviceTransform().m11() * area.width() / image.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 0.999);
    painter.drawImage(area.toQt(), image);
    painter.restore();
}

void paintRaster(QPainter &painter, const Raster &raster)
{
    paintImage(painter, raster.image, Box::of(raster.area));
}

void paintCheckerboard(QPainter &painter, const QRectF &area, QPointF origin, const QColor &base)
{
    constexpr int square = 12;
    const QColor other = base.lightness() < 128 ? base.lighter(116) : base.darker(105);
    // Use a wide tile, because Qt fills with it many times quicker than with a small one.
    QImage tile(32 * square, 2 * square, QImage::Format_RGB32);
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; x < tile.width(); x += square)
            std::fill_n(writableRow(tile, y) + x, square,
                        (x / square + y / square) % 2 == 0 ? base.rgb() : other.rgb());
    }
    painter.save();
    painter.setBrushOrigin(
        QPointF(std::fmod(origin.x(), tile.width()), std::fmod(origin.y(), tile.height())).toPoint());
    painter.fillRect(area, QBrush(tile));
    painter.restore();
}

} // namespace hitlab
