#pragma once

// The inner loops over bit masks. They use the best SIMD instructions that the CPU offers.

#include <cstddef>
#include <cstdint>

namespace hitlab::kernels {

/// out = a & b, word by word. Returns the number of bits set in `out`. `out` may be `a`.
std::int64_t andAndCount(const std::uint64_t *a, const std::uint64_t *b, std::uint64_t *out,
                         std::size_t words);

std::int64_t countBits(const std::uint64_t *bits, std::size_t words);

/// Describes the rows in which two bit masks overlap. `left` points into the mask that lies further left, and
/// `right` into the other. Bit 0 of word i in a `right` row lines up with bit 64 * i + shift of the `left`
/// row. Both masks must be followed by BitMask::spareWords zero words.
struct SharedRows {
    const std::uint64_t *left = nullptr;
    const std::uint64_t *right = nullptr;
    std::ptrdiff_t leftStride = 0;
    std::ptrdiff_t rightStride = 0;
    /// `leftWords` is the number of words from `left` to the end of its row. `words` is the number of words
    /// in each `right` row that overlap the left mask.
    int leftWords = 0;
    int words = 0;
    int rows = 0;
    int shift = 0;
};
std::int64_t countShared(const SharedRows &shared);
bool anyShared(const SharedRows &shared);

/// The inputs of toggleCrossings(): how a frame's vertical or horizontal pixel edges map into a window (a
/// rectangle of world pixels). World rows and columns are counted from Sampler::anchor(). (u, v) are the x
/// and y of a point in the frame.
struct EdgeScan {
    double columnPerU = 0;
    double columnPerV = 0;
    double columnAtOrigin = 0;
    /// A crossing within this distance of a pixel centre could be on either side of it, because of rounding.
    double doubt = 0;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    int wordsPerRow = 0;
    /// True if the edges are vertical in the frame, and false if they are horizontal. An edge's fixed
    /// coordinate is called `across`: it is u for a vertical edge, and v for a horizontal one.
    bool areUpright = true;
    /// Converts a world pixel to the frame coordinate `across`: atAnchor + column * perColumn + row * perRow.
    double perColumn = 0;
    double perRow = 0;
    double atAnchor = 0;
};
/// The first step in filling a transformed outline; toggleDownward() is the second. Wherever an edge crosses
/// a column of `bits`, flips the first bit below the crossing. Returns false if a crossing was within
/// `scan.doubt` of a pixel centre, so that the result is unreliable. `across` and `along` list the edges'
/// coordinates, and `count` must be even. Both lists must be padded with 8 copies of one edge, which cancel
/// in pairs. The window must have under 2^31 bits.
bool toggleCrossings(const EdgeScan &scan, const std::int32_t *across, const std::int32_t *along,
                     std::size_t count, std::uint64_t *bits);
/// XORs each row into the row below it, from the top down, so that each set bit flips all bits below it.
void toggleDownward(std::uint64_t *bits, int wordsPerRow, int rows);

/// Points along a line through a mask, in fixed point.
struct SampledLine {
    const std::uint64_t *source = nullptr;
    std::int64_t stride = 0;
    std::int64_t u = 0;
    std::int64_t v = 0;
    std::int64_t stepU = 0;
    std::int64_t stepV = 0;
    int fractionBits = 0;
};
/// Copies the mask's bits at `count` points of the line into `out`, starting at bit `first`. `out` must be
/// clear, and all points must lie in the mask.
void sampleLine(const SampledLine &line, int first, int count, std::uint64_t *out);

/// These return the index of the first, or the last, pixel whose bits in `mask` equal `color`. If `isEqual`
/// is false, they look for a pixel that differs instead. They return -1 if there is no such pixel.
std::ptrdiff_t findFirstPixel(const std::uint32_t *pixels, std::ptrdiff_t count, std::uint32_t mask,
                              std::uint32_t color, bool isEqual);
std::ptrdiff_t findLastPixel(const std::uint32_t *pixels, std::ptrdiff_t count, std::uint32_t mask,
                             std::uint32_t color, bool isEqual);

/// Sets bit i of `out` where pixel i has alpha >= threshold, and clears the rest of the last word.
void packAlpha(const std::uint32_t *argb, std::size_t pixels, int threshold, std::uint64_t *out);

} // namespace hitlab::kernels
