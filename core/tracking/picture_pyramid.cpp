#include "core/tracking/picture_pyramid.h"

namespace hitlab::tracking {

PicturePyramid::PicturePyramid(const QImage &image)
{
    const QImage colors = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto rowAt = [&](int y) { return reinterpret_cast<const QRgb *>(colors.constScanLine(y)); };
    double mass = 0;
    Vec2 moment;
    for (int y = 0; y < colors.height(); ++y) {
        const QRgb *row = rowAt(y);
        int left = 0;
        int right = colors.width();
        while (left < right && qAlpha(row[left]) == 0)
            ++left;
        while (left < right && qAlpha(row[right - 1]) == 0)
            --right;
        qint64 rowMass = 0;
        qint64 rowMoment = 0;
        for (int x = left; x < right; ++x) {
            rowMass += qAlpha(row[x]);
            rowMoment += qint64{x} * qAlpha(row[x]);
        }
        mass += static_cast<double>(rowMass);
        moment = moment + Vec2{static_cast<double>(rowMoment), static_cast<double>(rowMass * y)};
        m_art = m_art.united(IntRect::fromEdges(left, y, right, y + 1));
    }
    if (mass > 0)
        m_centroid = moment / mass + Vec2{0.5, 0.5};

    Level full{m_art, {}};
    full.pixels.reserve(m_art.area());
    for (int y = m_art.y; y < m_art.bottom(); ++y)
        full.pixels.insert(full.pixels.end(), rowAt(y) + m_art.x, rowAt(y) + m_art.right());
    m_levels.push_back(std::move(full));
    while (std::ssize(m_levels) < levelCount)
        addHalvedLevel();
}

void PicturePyramid::addHalvedLevel()
{
    const int level = static_cast<int>(m_levels.size()) - 1;
    const IntRect from = boundsAt(level);
    Level half{IntRect::fromEdges(from.x / 2, from.y / 2, (from.right() + 1) / 2, (from.bottom() + 1) / 2),
               {}};
    half.pixels.reserve(half.bounds.area());
    const auto pairAt = [&](int x, int y) { return mix(pixel(level, x, y), pixel(level, x + 1, y), 128); };
    for (int y = half.bounds.y; y < half.bounds.bottom(); ++y) {
        for (int x = half.bounds.x; x < half.bounds.right(); ++x)
            half.pixels.push_back(mix(pairAt(2 * x, 2 * y), pairAt(2 * x, 2 * y + 1), 128));
    }
    m_levels.push_back(std::move(half));
}

} // namespace hitlab::tracking
