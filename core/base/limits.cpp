#include "core/base/limits.h"

#include "core/base/text.h"

namespace hitlab::limits {

Status checkImageSize(qint64 width, qint64 height)
{
    const QString size = sizeText(width, height);
    if (width <= 0 || height <= 0)
        return Error{Tr::tr("an image of %1 px has no pixels").arg(size)};
    if (width > imageSide || height > imageSide)
        return Error{Tr::tr("%1 px is past the limit of %2 px a side").arg(size, countText(imageSide))};
    if (width * height > imagePixels) {
        return Error{Tr::tr("%1 px is past the limit of %2 pixels (8192 x 8192) in one image")
                         .arg(size, countText(imagePixels))};
    }
    return Success{};
}

Status checkPropertyCount(qint64 count)
{
    if (count > tiledProperties)
        return Error{Tr::tr("its properties are past the limit of %1").arg(tiledProperties)};
    return Success{};
}

Status checkKindCount(qint64 count)
{
    if (count > hitboxKinds)
        return Error{Tr::tr("%1 types of hitbox are past the limit of %2")
                         .arg(countText(count), countText(hitboxKinds))};
    return Success{};
}

Status checkFrameTotals(qint64 frameCount, qint64 pixelsTogether)
{
    if (frameCount > frames) {
        return Error{
            Tr::tr("%1 frames are past the limit of %2").arg(countText(frameCount), countText(frames))};
    }
    if (pixelsTogether > framePixelsTogether) {
        return Error{Tr::tr("the frames hold %1 pixels together, past the limit of %2 (512 Mi)")
                         .arg(countText(pixelsTogether), countText(framePixelsTogether))};
    }
    return Success{};
}

} // namespace hitlab::limits
