#pragma once

#include "core/collision/step.h"
#include "core/geometry/affine.h"
#include "core/mask/pixel_rows.h"

#include <QImage>

#include "core/collision/flash/flat_picture.h"
#include "core/mask/silhouette.h"
#include <array>
#include <optional>

namespace hitlab::flash {

/// Flash's colour transform. Each unpremultiplied channel becomes value * multiplier + offset, clamped. The
/// order is red, green, blue, alpha. Fully transparent pixels are skipped, whatever the alpha offset.
struct ColorTransform {
    std::array<double, 4> multipliers{1, 1, 1, 1};
    std::array<int, 4> offsets{};

    /// Like setting ColorTransform.color in Flash: replaces each pixel's RGB, and adds `alphaOffset` to its
    /// alpha.
    static ColorTransform tint(QRgb color, int alphaOffset = 0)
    {
        return {{0, 0, 0, 1}, {qRed(color), qGreen(color), qBlue(color), alphaOffset}};
    }
};

enum class BlendMode { Normal, Difference, Add };

/// The pixels of an ARGB32 image whose alpha is at least `threshold`. The last few results are cached,
/// because a drag draws the same pictures many times.
std::shared_ptr<const Silhouette> pixelsWithAlpha(const QImage &image, int threshold);

/// The result of a pixel-by-pixel hit test: the hit that it found, if any, and how many pixels it examined.
struct HitTestScan {
    /// The first pixel at which both alphas reach their thresholds, in the same coordinates as the origins.
    std::optional<QPoint> hit;
    qint64 pixelsTested = 0;
};

/// The part of flash.display.BitmapData that well-known Flash collision code uses. Like Flash's class, it
/// stores premultiplied pixels.
class BitmapData
{
public:
    /// Flash Player 10 refuses a larger bitmap.
    static constexpr qint64 maxPixels = 16'777'215;
    static bool fits(double width, double height) { return width * height <= maxPixels; }

    /// The size must pass fits(). Colours are passed with straight alpha; without `transparent`, alpha is
    /// always FF.
    BitmapData(QSize size, bool transparent, QRgb fill);

    IntRect rect() const { return IntRect::of(m_size); }
    /// Returns the pixels as an ARGB32_Premultiplied image.
    const QImage &pixels() const;

    /// Draws an ARGB32 image without smoothing: each pixel of the bitmap takes the source pixel under its
    /// centre.
    void draw(const QImage &source, const Affine &matrix, const ColorTransform &transform = {},
              BlendMode mode = BlendMode::Normal);
    /// Implements Flash's BitmapData.threshold() with the operation ">". Sets each pixel whose value is above
    /// `limit` to `color`, comparing them as unsigned ARGB numbers. Returns how many pixels were set.
    qint64 replaceAbove(QRgb limit, QRgb color);

    /// The bounding box of the pixels for which (pixel & mask) == color, or != color if `findColor` is false.
    /// As in Flash, the result is empty when the only such pixel is (0, 0).
    IntRect getColorBoundsRect(QRgb mask, QRgb color, bool findColor = true) const;

    /// The premultiplied colour of one pixel.
    QRgb pixel(QPoint at) const { return m_flat ? m_flat->colorAt(at) : m_pixels.pixel(at); }

    /// Flash's hitTest() overloads. Each places this bitmap's top left corner at `origin`, and looks for a
    /// pixel with alpha >= threshold. The overload for a point treats a threshold of 0 as 1; the others do
    /// not.
    bool hitTest(QPoint origin, int threshold, QPoint point) const;
    bool hitTest(QPoint origin, int threshold, const IntRect &area) const;
    /// Tests this bitmap against a second one. The callback `look` is called with each pixel before it is
    /// tested.
    template <typename Look = Unobserved>
    HitTestScan hitTest(QPoint origin, int threshold, const BitmapData &second, QPoint secondOrigin,
                        int secondThreshold, const Look &look = {}) const;

private:
    QRgb stored(QRgb color) const;

    /// Returns the pixels as a writable image. If they were stored as masks in m_flat, it converts them and
    /// discards m_flat.
    QImage &image();

    QSize m_size;
    bool m_transparent;
    /// Stores a large bitmap as one mask per colour, for as long as only flat colours are drawn on it. While
    /// it is set, m_pixels is built only on demand.
    std::optional<FlatPicture> m_flat;
    mutable QImage m_pixels;
};

template <typename Look>
HitTestScan BitmapData::hitTest(QPoint origin, int threshold, const BitmapData &second, QPoint secondOrigin,
                                int secondThreshold, const Look &look) const
{
    const IntRect shared = rect().translated(origin).intersected(second.rect().translated(secondOrigin));
    const PixelView own(pixels());
    const PixelView other(second.pixels());
    HitTestScan scan;
    for (int y = shared.y; y < shared.bottom(); ++y) {
        for (int x = shared.x; x < shared.right(); ++x) {
            ++scan.pixelsTested;
            look(QPoint(x, y));
            if (own.alphaAt(x - origin.x(), y - origin.y()) >= threshold
                && other.alphaAt(x - secondOrigin.x(), y - secondOrigin.y()) >= secondThreshold) {
                scan.hit = QPoint(x, y);
                return scan;
            }
        }
    }
    return scan;
}

} // namespace hitlab::flash
