#include "core/export/mask_png.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QImage>

namespace hitlab {

Result<QByteArray> encodeMaskPng(const BitMask &mask)
{
    if (mask.size().isEmpty())
        return encodeMaskPng(BitMask({1, 1}));
    if (const Status fits = limits::checkImageSize(mask.width(), mask.height()); !fits)
        return fits.error();
    return encodePng(mask.toImage(0xFFFFFFFF, 0x00FFFFFF));
}

} // namespace hitlab
