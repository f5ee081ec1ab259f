#include "core/mask/bit_mask.h"

#include "core/mask/pixel_rows.h"
#include "core/mask/word_kernels.h"

#include <bit>

namespace hitlab {
namespace {

/// A word with its lowest `count` bits set, 0 to 64.
BitMask::Word lowBits(int count)
{
    return count >= BitMask::wordBits ? ~BitMask::Word{0} : (BitMask::Word{1} << count) - 1;
}

} // namespace

BitMask::BitMask(QSize size)
    : m_size(size), m_wordsPerRow((size.width() + wordBits - 1) / wordBits),
      m_words(static_cast<size_t>(m_wordsPerRow) * static_cast<size_t>(size.height()))
{
}

BitMask BitMask::fromAlpha(const QImage &image, int threshold)
{
    Q_ASSERT(image.isNull() || image.format() == QImage::Format_ARGB32);
    BitMask mask(image.size());
    for (int y = 0; y < image.height(); ++y)
        kernels::packAlpha(pixelRow(image, y), static_cast<size_t>(image.width()), threshold, mask.row(y));
    return mask;
}

void BitMask::fill(int y, Run run, bool value)
{
    if (y < 0 || y >= height())
        return;
    const int end = std::min(run.end, width());
    for (int x = std::max(run.begin, 0); x < end;) {
        const int count = std::min(end - x, wordBits - x % wordBits);
        const Word bits = lowBits(count) << x % wordBits;
        Word &word = row(y)[x / wordBits];
        word = value ? word | bits : word & ~bits;
        x += count;
    }
}

qint64 BitMask::count() const
{
    return kernels::countBits(m_words.data(), m_words.size());
}

IntRect BitMask::bounds() const
{
    BitMask columns(QSize(width(), 1));
    int top = height();
    int bottom = 0;
    for (int y = 0; y < height(); ++y) {
        Word any = 0;
        for (int i = 0; i < m_wordsPerRow; ++i) {
            any |= row(y)[i];
            columns.row(0)[i] |= row(y)[i];
        }
        if (any != 0) {
            top = std::min(top, y);
            bottom = y + 1;
        }
    }
    const std::vector<Run> used = columns.runs(0);
    return used.empty() ? IntRect{} : IntRect::fromEdges(used.front().begin, top, used.back().end, bottom);
}

int BitMask::findInRow(int y, int x, bool value) const
{
    while (x < width()) {
        const Word word = row(y)[x / wordBits];
        const Word ahead = (value ? word : ~word) >> x % wordBits;
        if (ahead != 0)
            return std::min(x + std::countr_zero(ahead), width());
        x += wordBits - x % wordBits;
    }
    return width();
}

std::vector<Run> BitMask::runs(int y) const
{
    std::vector<Run> found;
    for (int x = findInRow(y, 0, true); x < width(); x = findInRow(y, found.back().end, true))
        found.push_back({x, findInRow(y, x, false)});
    return found;
}

BitMask BitMask::cropped(const IntRect &window) const
{
    BitMask out(window.size());
    const IntRect shared = window.intersected(IntRect::of(m_size));
    // Both round toward minus infinity.
    const int firstWord = window.x >> 6;
    const int shift = window.x & 63;
    const Word lastWordBits = lowBits(window.width - (out.m_wordsPerRow - 1) * wordBits);

    for (int y = shared.y; y < shared.bottom(); ++y) {
        const Word *from = row(y);
        const auto wordAt = [&](int i) { return i >= 0 && i < m_wordsPerRow ? from[i] : Word{0}; };
        Word *to = out.row(y - window.y);
        for (int i = 0; i < out.m_wordsPerRow; ++i) {
            to[i] = wordAt(firstWord + i) >> shift;
            if (shift != 0)
                to[i] |= wordAt(firstWord + i + 1) << (wordBits - shift);
        }
        to[out.m_wordsPerRow - 1] &= lastWordBits;
    }
    return out;
}

qint64 BitMask::intersectWith(const BitMask &other)
{
    Q_ASSERT(m_size == other.m_size);
    return kernels::andAndCount(m_words.data(), other.m_words.data(), m_words.data(), m_words.size());
}

void BitMask::unite(const BitMask &other, QPoint at)
{
    for (int y = 0; y < other.height(); ++y) {
        for (const Run run : other.runs(y))
            fill(at.y() + y, {at.x() + run.begin, at.x() + run.end});
    }
}

QImage BitMask::toImage(QRgb color, QRgb background) const
{
    QImage image(m_size, QImage::Format_ARGB32);
    image.fill(background);
    for (int y = 0; y < image.height(); ++y) {
        QRgb *pixels = writableRow(image, y);
        for (const Run run : runs(y))
            std::fill(pixels + run.begin, pixels + run.end, color);
    }
    return image;
}

} // namespace hitlab
