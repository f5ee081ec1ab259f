#pragma once

#include "core/geometry/primitives.h"

#include <QImage>

namespace hitlab::tracking {

/// A picture at full size, half size, quarter size and so on: a mipmap. Its colours are premultiplied, so
/// that all transparent pixels are equal. Every position is in the full-size picture's pixels.
class PicturePyramid
{
public:
    explicit PicturePyramid(const QImage &image);

    /// The bounds of the pixels that are not transparent; empty for a blank picture.
    const IntRect &art() const { return m_art; }
    /// The longer side of the art's bounds.
    double artSize() const { return std::max(m_art.width, m_art.height); }
    /// The art's centre of mass.
    Vec2 centroid() const { return m_centroid; }

    /// One pixel of a level, counted in that level's pixels. Transparent outside the picture.
    QRgb pixel(int level, int x, int y) const
    {
        const Level &from = m_levels[level];
        const int column = x - from.bounds.x;
        const int row = y - from.bounds.y;
        if (column < 0 || row < 0 || column >= from.bounds.width || row >= from.bounds.height)
            return 0;
        return from.pixels[qint64{row} * from.bounds.width + column];
    }

    /// The colour at a position, by bilinear interpolation in a level.
    QRgb colorAt(int level, Vec2 position) const
    {
        // Fixed point, with 8 bits of fraction.
        const int x = (static_cast<int>(position.x * 256) >> level) - 128;
        const int y = (static_cast<int>(position.y * 256) >> level) - 128;
        const Level &from = m_levels[level];
        const int column = (x >> 8) - from.bounds.x;
        const int top = (y >> 8) - from.bounds.y;
        const qint64 width = from.bounds.width;
        if (column >= 0 && top >= 0 && column + 1 < width && top + 1 < from.bounds.height) {
            const QRgb *at = from.pixels.data() + top * width + column;
            return mix(mix(at[0], at[1], x & 255), mix(at[width], at[width + 1], x & 255), y & 255);
        }
        const auto inRow = [&](int row) {
            return mix(pixel(level, x >> 8, row), pixel(level, (x >> 8) + 1, row), x & 255);
        };
        return mix(inRow(y >> 8), inRow((y >> 8) + 1), y & 255);
    }

    /// The bounds of the art in a level's own pixels.
    const IntRect &boundsAt(int level) const { return m_levels[level].bounds; }

    static constexpr int levelCount = 14;

private:
    struct Level {
        IntRect bounds;
        std::vector<QRgb> pixels;
    };

    /// Interpolates from colour `a` to colour `b` as `share` goes from 0 to 256. It computes two channels at
    /// a time.
    static QRgb mix(QRgb a, QRgb b, uint share)
    {
        constexpr uint alternate = 0x00ff00ff;
        const uint even = (a & alternate) * (256 - share) + (b & alternate) * share;
        const uint odd = (a >> 8 & alternate) * (256 - share) + (b >> 8 & alternate) * share;
        return (even >> 8 & alternate) | (odd & ~alternate);
    }

    void addHalvedLevel();

    IntRect m_art;
    Vec2 m_centroid;
    std::vector<Level> m_levels;
};

/// The sum of the four channels' differences.
inline int colorDistance(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b))
           + std::abs(qAlpha(a) - qAlpha(b));
}

} // namespace hitlab::tracking
