#include "core/render/map_picture.h"

#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {

Raster mapRaster(const ContactMap &map, const IntRect &window, int step)
{
    BitMask falseHits = map.hits.bits;
    falseHits.subtract(map.colliding.bits);
    BitMask falseMisses = map.colliding.bits;
    falseMisses.subtract(map.hits.bits);
    falseMisses.subtract(map.pending.bits);
    const auto layer = [&](const BitMask &bits, QRgb color) {
        return maskRaster(bits, map.colliding.corner, window, step, color);
    };

    Raster raster = layer(map.pending.bits, inks::pending);
    if (raster.image.isNull())
        return raster;
    QPainter painter(&raster.image);
    painter.drawImage(0, 0, layer(map.hits.bits, inks::bothHit).image);
    painter.drawImage(0, 0, layer(falseHits, inks::falseHit).image);
    painter.drawImage(0, 0, layer(falseMisses, inks::falseMiss).image);
    painter.end();
    return raster;
}

void paintWorstCases(const MarkPainter &marks, const ContactMap &map)
{
    for (const std::optional<WorstCase> &worst : {map.worstFalseHit, map.worstFalseMiss}) {
        if (worst)
            marks.draw({Ink::Guide, Circle{Vec2::of(worst->move) + Vec2{0.5, 0.5}, 0.7 + 5 / marks.zoom()}});
    }
}

QImage mapPicture(const ContactMap &map, const QString &title)
{
    constexpr int margin = 20;
    constexpr int legendHeight = 100;
    const IntRect area = map.colliding.area();
    const double fitting = 840.0 / std::max(area.width, area.height);
    const double zoom = fitting >= 1 ? std::min(std::floor(fitting), 32.0) : fitting;
    const QRect target(0, 0, std::max(qRound(area.width * zoom) + 2 * margin, 480),
                       qRound(area.height * zoom) + 2 * margin);

    QImage picture(target.width(), target.height() + legendHeight, QImage::Format_RGB32);
    picture.fill(inks::pictureBackground);
    QPainter painter(&picture);
    centerOnWorld(painter, target, Box::of(area), zoom);
    paintRaster(painter, mapRaster(map, area, rasterStep(zoom)));
    paintWorstCases(MarkPainter(painter), map);

    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(14);
    painter.setFont(font);
    painter.setPen(QColor(inks::guide));
    QPoint line(margin, target.bottom() + 10);
    painter.drawText(line,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, target.width() - 2 * margin));
    const auto explain = [&](QRgb color, const QString &text, const std::optional<WorstCase> &worst) {
        line.ry() += 22;
        painter.fillRect(QRect(line - QPoint(0, 12), QSize(14, 14)), QColor(color));
        painter.drawText(
            line + QPoint(22, 0),
            worst ? Tr::tr("%1; the worst, ringed, is %2 px").arg(text, numberText(worst->pixels, 1)) : text);
    };
    explain(inks::bothHit, Tr::tr("Correct hits: %1").arg(countText(map.collidingCount - map.falseMisses)),
            {});
    explain(inks::falseHit, Tr::tr("False hits: %1").arg(countText(map.falseHits)), map.worstFalseHit);
    explain(inks::falseMiss, Tr::tr("False misses: %1").arg(countText(map.falseMisses)), map.worstFalseMiss);
    painter.end();
    return picture;
}

} // namespace hitlab
