#include "core/model/fingerprint.h"

#include "core/mask/bit_mask.h"
#include "core/mask/pixel_rows.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace hitlab {

Fingerprint Fingerprint::of(const QImage &image)
{
    const IntRect box = BitMask::fromAlpha(image, 1).bounds();
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArray::number(box.width) + 'x' + QByteArray::number(box.height));
    std::vector<quint32> row(box.width);
    for (int y = box.y; y < box.bottom(); ++y) {
        // Hash all transparent pixels as 0, because paint programs leave arbitrary colours in them.
        std::transform(pixelRow(image, y) + box.x, pixelRow(image, y) + box.right(), row.begin(),
                       [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : qToLittleEndian(pixel); });
        hash.addData(QByteArrayView(reinterpret_cast<const char *>(row.data()), 4 * std::ssize(row)));
    }
    return {hash.result().first(8).toHex(), box};
}

int sketchStep(const IntRect &box)
{
    return std::max(1, (std::max(box.width, box.height) + sketchSide - 1) / sketchSide);
}

QPoint sketchedPixel(const IntRect &box, QPoint sample)
{
    const int step = sketchStep(box);
    // Each sample stands for a square of step x step pixels. Take the first sample at the centre of the first
    // square, or at the centre of the box if the box is thinner than a square.
    const QPoint first(std::min(step, box.width) / 2, std::min(step, box.height) / 2);
    return box.topLeft() + first + sample * step;
}

QRgb sketchedColor(QRgb color)
{
    if (qAlpha(color) == 0)
        return 0;
    const QRgb high = (color & 0xF0F0F0F0) | (qAlpha(color) < 16 ? 0x10000000 : 0);
    return high | high >> 4;
}

QImage sketchOf(const QImage &image, const IntRect &box)
{
    if (box.isEmpty())
        return {};
    const int step = sketchStep(box);
    QImage sketch = clearImage({(box.width + step - 1) / step, (box.height + step - 1) / step});
    const PixelView pixels(image);
    for (int y = 0; y < sketch.height(); ++y) {
        for (int x = 0; x < sketch.width(); ++x) {
            if (const QPoint at = sketchedPixel(box, {x, y}); box.contains(at))
                writableRow(sketch, y)[x] = sketchedColor(pixels.at(at.x(), at.y()));
        }
    }
    return sketch;
}

} // namespace hitlab
