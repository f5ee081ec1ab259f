#include "core/mask/bit_mask.h"

#include "core/mask/pixel_rows.h"
#include "core/mask/word_kernels.h"

#include <bit>
#include <utility>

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
      m_words(static_cast<size_t>(m_wordsPerRow) * static_cast<size_t>(size.height()) + spareWords)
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
    const int begin = std::max(run.begin, 0);
    if (begin >= end)
        return;
    Word *words = row(y);
    const auto put = [&](int i, Word bits) { words[i] = value ? words[i] | bits : words[i] & ~bits; };
    const int last = (end - 1) >> 6;
    Word bits = ~Word{0} << (begin & 63);
    for (int i = begin >> 6; i < last; ++i)
        put(i, std::exchange(bits, ~Word{0}));
    put(last, bits & ~Word{0} >> (-end & 63));
}

qint64 BitMask::count() const
{
    return kernels::countBits(m_words.data(), wordCount());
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

std::vector<Run> BitMask::runs(int y) const
{
    std::vector<Run> found;
    appendRuns(y, found);
    return found;
}

void BitMask::appendRuns(int y, std::vector<Run> &runs) const
{
    // A run starts or ends wherever a bit differs from the one before it.
    Word before = 0;
    bool isInside = false;
    for (int i = 0; i < m_wordsPerRow; ++i) {
        const Word word = row(y)[i];
        for (Word changes = word ^ (word << 1 | before); changes != 0; changes &= changes - 1) {
            const int x = i * wordBits + std::countr_zero(changes);
            if (std::exchange(isInside, !isInside))
                runs.back().end = x;
            else
                runs.push_back({x, width()});
        }
        before = word >> 63;
    }
}

Run BitMask::runAround(int x, int y) const
{
    if (!testInside(x, y))
        return {};
    const Word *words = row(y);
    int first = x >> 6;
    Word gaps = ~words[first] & lowBits(x & 63);
    while (gaps == 0 && first > 0)
        gaps = ~words[--first];
    int last = x >> 6;
    Word later = ~words[last] & ~lowBits(x & 63);
    while (later == 0 && last + 1 < m_wordsPerRow)
        later = ~words[++last];
    return {(first + 1) * wordBits - std::countl_zero(gaps), last * wordBits + std::countr_zero(later)};
}

BitMask BitMask::cropped(const IntRect &window) const
{
    BitMask out(window.size());
    const IntRect shared = window.intersected(IntRect::of(m_size));
    // Both `>> 6` and `& 63` round toward minus infinity, so a negative x works too.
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
    return kernels::andAndCount(m_words.data(), other.m_words.data(), m_words.data(), wordCount());
}

void BitMask::subtract(const BitMask &other)
{
    Q_ASSERT(m_size == other.m_size);
    for (qint64 i = 0; i < wordCount(); ++i)
        m_words[i] &= ~other.m_words[i];
}

void BitMask::unite(const BitMask &other, QPoint at)
{
    for (int y = 0; y < other.height(); ++y) {
        for (const Run run : other.runs(y))
            fill(at.y() + y, {at.x() + run.begin, at.x() + run.end});
    }
}

void PlacedMask::fill(const IntRect &rect)
{
    const IntRect own = rect.translated(-corner);
    for (int y = own.y; y < own.bottom(); ++y)
        bits.fill(y, {own.x, own.right()});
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
