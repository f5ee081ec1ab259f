#include "core/formats/atlas/atlas_frame.h"

#include "core/base/limits.h"
#include "core/import/compositing.h"
#include "core/mask/bit_mask.h"
#include "core/mask/pixel_rows.h"

#include <QTransform>

namespace hitlab {

namespace {

/// The part of a region that lies inside its page.
struct TrimmedPicture {
    QImage image;
    /// The image's rectangle within the untrimmed frame that the file declares.
    IntRect area;
};

TrimmedPicture trimmedPictureOf(const AtlasRegion &region, const QImage &page)
{
    const IntRect stored = region.storedArea();
    const IntRect held = stored.intersected(IntRect::of(page.size()));
    if (held.isEmpty())
        return {};

    // Qt turns by right angles without resampling.
    const QTransform turn = QTransform().rotate(-region.storedAngle);
    const auto turnedCorner = [&](const IntRect &rect) {
        return turn.mapRect(QRectF(rect.toQt())).topLeft();
    };
    const QImage upright = page.copy(held.toQt()).transformed(turn);
    IntRect area = IntRect::of(upright.size())
                       .translated(region.offset + (turnedCorner(held) - turnedCorner(stored)).toPoint());

    const bool flipsX = region.mirrored.testFlag(Qt::Horizontal);
    const bool flipsY = region.mirrored.testFlag(Qt::Vertical);
    if (flipsX)
        area.x = region.fullSize.width() - area.right();
    if (flipsY)
        area.y = region.fullSize.height() - area.bottom();

#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return {upright.flipped(region.mirrored), area};
#else
    return {upright.mirrored(flipsX, flipsY), area};
#endif
}

} // namespace

QStringList cutFrame(Decoded &atlas, int index, const AtlasRegion &region, const QImage &page,
                     qint64 &sparePixels)
{
    Frame &frame = atlas.frames[index];
    QStringList doubts;
    const TrimmedPicture picture = trimmedPictureOf(region, page);
    if (picture.area.area() < region.storedArea().area()) {
        doubts.append(Tr::tr("it reaches past the edge of its %1 page, and is transparent there")
                          .arg(sizeText(page.width(), page.height())));
    }

    const IntRect declared = IntRect::of(region.fullSize);
    IntRect canvas = declared;
    if (declared.united(picture.area) != declared)
        canvas =
            declared.united(BitMask::fromAlpha(picture.image, 1).bounds().translated(picture.area.topLeft()));
    if (!limits::checkImageSize(canvas.width, canvas.height)
        || canvas.area() - declared.area() > sparePixels) {
        doubts.append(Tr::tr("its picture reaches too far past its untrimmed size, and is cut there"));
        canvas = declared;
    }
    if (canvas != declared) {
        doubts.append(Tr::tr("its picture reaches past its untrimmed size, so the frame grows to hold it"));
        sparePixels -= canvas.area() - declared.area();
        const Vec2 middle = Vec2::of(QPoint(declared.width / 2, declared.height / 2));
        frame.givenPivot = frame.givenPivot.value_or(middle) - Vec2::of(canvas.topLeft());
    }

    if (const bool flips = region.mirrored.toInt() != 0; flips || canvas != declared || region.padding > 0) {
        atlas.canvasChanges[index] = {region.fullSize,
                                      -canvas.topLeft() - QPoint(region.padding, region.padding), flips};
    }
    QImage image = picture.area == canvas ? picture.image : clearImage(canvas.size());
    if (picture.area != canvas && !picture.area.isEmpty())
        copyImage(image, picture.image, picture.area.topLeft() - canvas.topLeft());
    frame.art = Art(image);
    return doubts;
}

} // namespace hitlab
