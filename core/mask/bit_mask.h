#pragma once

#include "core/geometry/primitives.h"

#include <QImage>

#include <cstdint>

namespace hitlab {

/// A horizontal run of pixels in one row, from column `begin` up to but not including `end`.
struct Run {
    int begin = 0;
    int end = 0;

    bool operator==(const Run &) const = default;
};

/// A mask with one bit per pixel. Each row starts a new word, bit 0 is the leftmost pixel, and padding bits
/// are 0.
class BitMask
{
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;
    /// The number of zero words after the last row, so that a SIMD vector may be loaded from any word.
    static constexpr int spareWords = 9;

    BitMask() = default;
    explicit BitMask(QSize size);
    /// Builds a mask of the pixels with alpha >= threshold. The image must be ARGB32.
    static BitMask fromAlpha(const QImage &image, int threshold);

    bool operator==(const BitMask &) const = default;
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    QSize size() const { return m_size; }
    int wordsPerRow() const { return m_wordsPerRow; }
    qint64 wordCount() const { return qint64{m_wordsPerRow} * height(); }
    const Word *row(int y) const { return m_words.data() + qsizetype{y} * m_wordsPerRow; }
    Word *row(int y) { return m_words.data() + qsizetype{y} * m_wordsPerRow; }

    /// True if the pixel is set. False if it is clear or lies outside the mask.
    bool test(int x, int y) const { return IntRect::of(m_size).contains({x, y}) && testInside(x, y); }
    bool testInside(int x, int y) const { return (row(y)[x >> 6] >> (x & 63) & 1) != 0; }
    void set(int x, int y) { row(y)[x >> 6] |= Word{1} << (x & 63); }
    /// Sets or clears a run of pixels in row `y`. The run is clipped to the mask.
    void fill(int y, Run run, bool value = true);

    qint64 count() const;
    /// The box of the set pixels; null when there are none.
    IntRect bounds() const;
    std::vector<Run> runs(int y) const;
    void appendRuns(int y, std::vector<Run> &runs) const;
    /// The run that holds this pixel of the mask; empty when the pixel is not set.
    Run runAround(int x, int y) const;

    /// Returns a copy of the part of the mask inside `window`. The window may reach outside the mask.
    BitMask cropped(const IntRect &window) const;
    /// Clears the pixels that are not set in `other`, and returns how many remain. Both masks must have the
    /// same size.
    qint64 intersectWith(const BitMask &other);
    /// Clears the pixels that are set in `other`. Both masks must have the same size.
    void subtract(const BitMask &other);
    /// Sets the pixels that are set in `other`, with the top left corner of `other` placed at `at`.
    void unite(const BitMask &other, QPoint at);
    /// Converts the mask to an ARGB32 image, with `color` for set pixels and `background` for the rest.
    QImage toImage(QRgb color, QRgb background) const;

private:
    QSize m_size{0, 0};
    int m_wordsPerRow = 0;
    std::vector<Word> m_words;
};

/// A mask with a position on the pixel grid.
struct PlacedMask {
    PlacedMask() = default;
    /// Creates a mask that covers `area` and has no pixel set.
    explicit PlacedMask(const IntRect &area) : corner(area.topLeft()), bits(area.size()) {}
    PlacedMask(QPoint at, BitMask mask) : corner(at), bits(std::move(mask)) {}

    QPoint corner;
    BitMask bits;

    IntRect area() const { return IntRect::of(bits.size()).translated(corner); }
    IntRect bounds() const { return bits.bounds().translated(corner); }
    bool test(QPoint pixel) const { return bits.test(pixel.x() - corner.x(), pixel.y() - corner.y()); }
    void fill(const IntRect &rect);
    /// A copy that is cropped or padded to `window`. The pixels keep their positions.
    PlacedMask over(const IntRect &window) const
    {
        return {window.topLeft(), bits.cropped(window.translated(-corner))};
    }
};

} // namespace hitlab
