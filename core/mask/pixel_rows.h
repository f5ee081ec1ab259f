#pragma once

#include <QImage>

#include <span>

namespace hitlab {

/// Row `y` of a 32-bit image.
inline const QRgb *pixelRow(const QImage &image, int y)
{
    return reinterpret_cast<const QRgb *>(image.constScanLine(y));
}

inline QRgb *writableRow(QImage &image, int y)
{
    return reinterpret_cast<QRgb *>(image.scanLine(y));
}

/// Returns all pixels of a 32-bit image as one span, row by row. The image must own its pixel buffer, so that
/// there is no padding between rows.
inline std::span<const QRgb> pixelsOf(const QImage &image)
{
    return {reinterpret_cast<const QRgb *>(image.constBits()), static_cast<size_t>(image.sizeInBytes() / 4)};
}

inline std::span<QRgb> writablePixels(QImage &image)
{
    return {reinterpret_cast<QRgb *>(image.bits()), static_cast<size_t>(image.sizeInBytes() / 4)};
}

/// Fast pixel reads from a 32-bit image, which must outlive the view. Coordinates are not checked.
class PixelView
{
public:
    explicit PixelView(const QImage &image)
        : m_pixels(reinterpret_cast<const QRgb *>(image.constBits())), m_stride(image.bytesPerLine() / 4)
    {
        Q_ASSERT(image.isNull() || image.depth() == 32);
    }

    QRgb at(int x, int y) const { return m_pixels[y * m_stride + x]; }
    int alphaAt(int x, int y) const { return qAlpha(at(x, y)); }

private:
    const QRgb *m_pixels;
    qsizetype m_stride;
};

/// A fully transparent image with straight alpha.
inline QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(0U);
    return image;
}

} // namespace hitlab
