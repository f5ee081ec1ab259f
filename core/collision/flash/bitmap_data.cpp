#include "core/collision/flash/bitmap_data.h"

#include "core/mask/pixel_rows.h"
#include "core/mask/word_kernels.h"
#include <QCache>
#include <mutex>

namespace hitlab::flash {
namespace {

constexpr QRgb opaqueAlpha = 0xFF000000;

int scaledBy(int value, int alpha)
{
    return (value * alpha + 127) / 255;
}

QRgb premultiplied(QRgb color)
{
    const int alpha = qAlpha(color);
    if (alpha == 255)
        return color;
    return qRgba(scaledBy(qRed(color), alpha), scaledBy(qGreen(color), alpha), scaledBy(qBlue(color), alpha),
                 alpha);
}

/// Applies a colour transform to each channel of a pixel.
class ChannelMap
{
public:
    explicit ChannelMap(const ColorTransform &transform) : m_transform(transform) {}

    /// Whether every pixel gets the same red, green and blue.
    bool isTint() const
    {
        return mapped(0, 0) == mapped(0, 255) && mapped(1, 0) == mapped(1, 255)
               && mapped(2, 0) == mapped(2, 255);
    }
    /// Whether every pixel that is not fully transparent gets the same colour.
    bool isFlat() const { return isTint() && mapped(3, 1) == mapped(3, 255); }
    bool isIdentity() const
    {
        return m_transform.multipliers == ColorTransform().multipliers
               && m_transform.offsets == ColorTransform().offsets;
    }

    QRgb apply(QRgb color) const
    {
        return qRgba(mapped(0, qRed(color)), mapped(1, qGreen(color)), mapped(2, qBlue(color)),
                     mapped(3, qAlpha(color)));
    }

private:
    int mapped(size_t channel, int value) const
    {
        return std::clamp(static_cast<int>(value * m_transform.multipliers[channel])
                              + m_transform.offsets[channel],
                          0, 255);
    }

    const ColorTransform &m_transform;
};

/// Blends two premultiplied colours. Alpha is combined in the same way in every mode.
QRgb blend(QRgb source, QRgb backdrop, BlendMode mode)
{
    const int sourceAlpha = qAlpha(source);
    const int backdropAlpha = qAlpha(backdrop);
    if (backdrop == 0 || (mode == BlendMode::Normal && sourceAlpha == 255))
        return source;

    const auto channel = [&](int top, int under) {
        if (mode == BlendMode::Normal)
            return top + scaledBy(under, 255 - sourceAlpha);
        if (mode == BlendMode::Add)
            return std::min(top + under, 255);
        return top + under - 2 * std::min(scaledBy(top, backdropAlpha), scaledBy(under, sourceAlpha));
    };
    return qRgba(channel(qRed(source), qRed(backdrop)), channel(qGreen(source), qGreen(backdrop)),
                 channel(qBlue(source), qBlue(backdrop)),
                 sourceAlpha + scaledBy(backdropAlpha, 255 - sourceAlpha));
}

} // namespace

std::shared_ptr<const Silhouette> pixelsWithAlpha(const QImage &image, int threshold)
{
    static std::mutex mutex;
    static QCache<std::pair<qint64, int>, std::shared_ptr<const Silhouette>> kept(8);
    const std::pair key(image.cacheKey(), threshold);
    const std::scoped_lock lock(mutex);
    if (!kept.contains(key))
        kept.insert(key, new std::shared_ptr(
                             std::make_shared<const Silhouette>(BitMask::fromAlpha(image, threshold))));
    return *kept[key];
}

BitmapData::BitmapData(QSize size, bool transparent, QRgb fill) : m_size(size), m_transparent(transparent)
{
    // A bitmap with fewer pixels than this is not stored as a FlatPicture, because building the masks would
    // take longer than drawing each pixel.
    constexpr qint64 leastFlatArea = 1024;
    Q_ASSERT(fits(size.width(), size.height()));
    // Only an opaque bitmap is stored as a FlatPicture, which keeps one mask per colour. Drawing on a
    // transparent bitmap copies the sprite's many alpha values, and each would need its own mask.
    if (!transparent && rect().area() >= leastFlatArea) {
        m_flat.emplace(size, stored(fill));
    } else {
        m_pixels = QImage(size, QImage::Format_ARGB32_Premultiplied);
        m_pixels.fill(stored(fill));
    }
}

const QImage &BitmapData::pixels() const
{
    if (m_flat && m_pixels.isNull())
        m_pixels = m_flat->toImage();
    return m_pixels;
}

QImage &BitmapData::image()
{
    pixels();
    m_flat.reset();
    return m_pixels;
}

QRgb BitmapData::stored(QRgb color) const
{
    return m_transparent ? premultiplied(color) : color | opaqueAlpha;
}

void BitmapData::draw(const QImage &source, const Affine &matrix, const ColorTransform &transform,
                      BlendMode mode)
{
    const Sampler sampler(matrix, source.size(), rect());
    const ChannelMap channels(transform);
    // When drawing in one flat colour, transform only the outline of the source's mask. That is far quicker
    // than sampling each pixel, unless only a small part of the source is drawn.
    if (m_flat && channels.isFlat() && 8 * sampler.bounds().area() > IntRect::of(source.size()).area()) {
        const QRgb color = premultiplied(channels.apply(opaqueAlpha));
        m_flat->recolor(pixelsWithAlpha(source, 1)->posed(sampler, rect()),
                        [&](QRgb backdrop) { return blend(color, backdrop, mode); });
        m_pixels = {};
        return;
    }
    const PixelView pixels(source);
    QRgb *rows = writablePixels(image()).data();
    const auto drawWith = [&](auto colorOf) {
        // Remember the last blend. Blending is slow, and neighbouring pixels often have the same colours.
        QRgb lastColor = 0;
        QRgb lastBackdrop = 0;
        QRgb lastResult = 0;
        sampler.forEachInTiles(sampler.bounds(), 1, [&](int y, Run columns) {
            QRgb *row = rows + qsizetype{y} * m_pixels.width();
            sampler.forEachInRow(y, columns, [&](int x, int u, int v) {
                const QRgb own = pixels.at(u, v);
                if (qAlpha(own) == 0)
                    return;
                const QRgb color = colorOf(own);
                if (row[x] == 0) {
                    row[x] = color;
                    return;
                }
                if (color != lastColor || row[x] != lastBackdrop) {
                    lastColor = color;
                    lastBackdrop = row[x];
                    lastResult = blend(color, lastBackdrop, mode);
                }
                row[x] = lastResult;
            });
        });
    };
    if (channels.isTint()) {
        // Cache the tinted colour for each of the 256 alpha values. Entries are computed on demand, because
        // filling the whole table would take longer than drawing a small bitmap.
        std::array<QRgb, 256> byAlpha{};
        drawWith([&](QRgb own) {
            QRgb &color = byAlpha[qAlpha(own)];
            if (color == 0)
                color = premultiplied(channels.apply(own));
            return color;
        });
    } else if (channels.isIdentity()) {
        drawWith([](QRgb own) { return premultiplied(own); });
    } else {
        drawWith([&](QRgb own) { return premultiplied(channels.apply(own)); });
    }
}

qint64 BitmapData::replaceAbove(QRgb limit, QRgb color)
{
    const QRgb replacement = stored(color);
    qint64 replaced = 0;
    for (int y = 0; y < m_size.height(); ++y) {
        for (QRgb &pixel : std::span(writableRow(image(), y), m_size.width())) {
            if (pixel > limit) {
                pixel = replacement;
                ++replaced;
            }
        }
    }
    return replaced;
}

IntRect BitmapData::getColorBoundsRect(QRgb mask, QRgb color, bool findColor) const
{
    const QRgb bits = m_transparent ? mask : mask | opaqueAlpha;
    const QRgb wanted = stored(color);
    IntRect found = m_flat ? m_flat->boundsOf([&](QRgb one) { return ((one & bits) == wanted) == findColor; })
                           : IntRect();
    for (int y = 0; !m_flat && y < m_pixels.height(); ++y) {
        const QRgb *row = pixelRow(m_pixels, y);
        const auto first =
            static_cast<int>(kernels::findFirstPixel(row, m_pixels.width(), bits, wanted, findColor));
        if (first >= 0)
            found = found.united(
                {first, y,
                 static_cast<int>(kernels::findLastPixel(row, m_pixels.width(), bits, wanted, findColor)) + 1
                     - first,
                 1});
    }
    return found == IntRect{0, 0, 1, 1} ? IntRect{} : found;
}

bool BitmapData::hitTest(QPoint origin, int threshold, QPoint point) const
{
    return hitTest(origin, std::max(threshold, 1), IntRect{point.x(), point.y(), 1, 1});
}

bool BitmapData::hitTest(QPoint origin, int threshold, const IntRect &area) const
{
    const IntRect inside = area.translated(-origin).intersected(rect());
    for (int y = inside.y; y < inside.bottom(); ++y) {
        const std::span row(pixelRow(pixels(), y) + inside.x, inside.width);
        if (std::ranges::any_of(row, [threshold](QRgb pixel) { return qAlpha(pixel) >= threshold; }))
            return true;
    }
    return false;
}

} // namespace hitlab::flash
