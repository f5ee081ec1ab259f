#include "core/mask/word_kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/mask/word_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hitlab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

std::int64_t andAndCountLanes(const std::uint64_t *a, const std::uint64_t *b, std::uint64_t *out,
                              std::size_t words)
{
    const hn::ScalableTag<std::uint64_t> tag;
    const std::size_t lanes = hn::Lanes(tag);
    auto counts = hn::Zero(tag);
    std::size_t i = 0;
    for (; i + lanes <= words; i += lanes) {
        const auto both = hn::And(hn::LoadU(tag, a + i), hn::LoadU(tag, b + i));
        hn::StoreU(both, tag, out + i);
        counts = hn::Add(counts, hn::PopulationCount(both));
    }
    auto count = static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(tag, counts)));
    for (; i < words; ++i) {
        out[i] = a[i] & b[i];
        count += std::popcount(out[i]);
    }
    return count;
}

std::int64_t countBitsLanes(const std::uint64_t *bits, std::size_t words)
{
    const hn::ScalableTag<std::uint64_t> tag;
    const std::size_t lanes = hn::Lanes(tag);
    auto counts = hn::Zero(tag);
    std::size_t i = 0;
    for (; i + lanes <= words; i += lanes)
        counts = hn::Add(counts, hn::PopulationCount(hn::LoadU(tag, bits + i)));
    auto count = static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(tag, counts)));
    for (; i < words; ++i)
        count += std::popcount(bits[i]);
    return count;
}

/// Calls `visit` with the AND of the two masks, one SIMD vector at a time. It covers `count` rows, starting
/// at `first` and `step` rows apart.
template <typename Tag, typename Visit>
HWY_INLINE void forEachShared(Tag tag, const SharedRows &shared, int first, int count, int step, Visit visit)
{
    const hn::RebindToSigned<Tag> signedTag;
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    const auto lanesBelow = [&](int end) {
        return hn::BitCast(tag, hn::VecFromMask(signedTag, hn::FirstN(signedTag, std::clamp(end, 0, lanes))));
    };
    const int down = shared.shift;
    const int up = -shared.shift & 63;
    for (int word = 0; word < shared.words; word += lanes) {
        // Mask off the lanes past the end of the row, which hold words of the next row.
        const auto inside = lanesBelow(shared.words - word);
        const auto nextInside = lanesBelow(down == 0 ? 0 : shared.leftWords - word - 1);
        const std::uint64_t *left = shared.left + first * shared.leftStride + word;
        const std::uint64_t *right = shared.right + first * shared.rightStride + word;
        const std::ptrdiff_t leftStep = step * shared.leftStride;
        const std::ptrdiff_t rightStep = step * shared.rightStride;
        for (int i = 0; i < count; ++i) {
            const auto low = hn::ShiftRightSame(hn::LoadU(tag, left + i * leftStep), down);
            const auto high =
                hn::ShiftLeftSame(hn::And(hn::LoadU(tag, left + i * leftStep + 1), nextInside), up);
            visit(hn::And(hn::Or(low, high), hn::And(hn::LoadU(tag, right + i * rightStep), inside)));
        }
    }
}

/// Like forEachShared(), for masks of one word per row, where a vector holds several rows.
template <typename Tag, typename Visit>
HWY_INLINE void forEachSharedNarrow(Tag tag, const SharedRows &shared, Visit visit)
{
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    for (int row = 0; row < shared.rows; row += lanes) {
        // The last vector may extend past the last shared row. That is harmless: one of the two masks ends
        // there and is followed by zero words, so the AND gives 0.
        visit(hn::And(hn::ShiftRightSame(hn::LoadU(tag, shared.left + row), shared.shift),
                      hn::LoadU(tag, shared.right + row)));
    }
}

template <typename Tag>
std::int64_t countSharedWith(Tag tag, const SharedRows &shared)
{
    auto counts = hn::Zero(tag);
    const auto add = [&](auto both) HWY_ATTR { counts = hn::Add(counts, hn::PopulationCount(both)); };
    if (shared.leftStride == 1 && shared.rightStride == 1) {
        forEachSharedNarrow(tag, shared, add);
    } else {
        // The rows are traversed once per vector of columns, so take them in batches that fit in the CPU
        // cache.
        constexpr int rowsAtOnce = 32;
        for (int first = 0; first < shared.rows; first += rowsAtOnce)
            forEachShared(tag, shared, first, std::min(rowsAtOnce, shared.rows - first), 1, add);
    }
    return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(tag, counts)));
}

// NOLINTBEGIN(bugprone-branch-clone): the two tags differ only where vectors are wide enough.
std::int64_t countSharedLanes(const SharedRows &shared)
{
    return shared.words > 4 || shared.leftStride == 1
               ? countSharedWith(hn::CappedTag<std::uint64_t, 8>(), shared)
               : countSharedWith(hn::CappedTag<std::uint64_t, 4>(), shared);
}

template <typename Tag>
bool anySharedWith(Tag tag, const SharedRows &shared)
{
    auto found = hn::Zero(tag);
    const auto add = [&](auto both) HWY_ATTR { found = hn::Or(found, both); };
    const auto isFound = [&]() HWY_ATTR { return !hn::AllTrue(tag, hn::Eq(found, hn::Zero(tag))); };
    if (shared.leftStride == 1 && shared.rightStride == 1) {
        forEachSharedNarrow(tag, shared, add);
        return isFound();
    }
    // Test a few widely spaced rows in each pass. Sprites are compact, so the first pass nearly always finds
    // any hit.
    const int step = shared.rows / 8 + 1;
    for (int pass = 0, first = step / 2; pass < step; ++pass, first = first + 1 < step ? first + 1 : 0) {
        forEachShared(tag, shared, first, (shared.rows - first + step - 1) / step, step, add);
        if (isFound())
            return true;
    }
    return false;
}

bool anySharedLanes(const SharedRows &shared)
{
    return shared.words > 4 || shared.leftStride == 1
               ? anySharedWith(hn::CappedTag<std::uint64_t, 8>(), shared)
               : anySharedWith(hn::CappedTag<std::uint64_t, 4>(), shared);
}
// NOLINTEND(bugprone-branch-clone)

/// Maps each 8-bit lane mask to the indices of its set lanes. It replaces Highway 1.0's Compress(), which
/// copies a similar table on every call and so takes longer than the rest of the loop below.
constexpr auto chosenLanes = [] {
    std::array<std::array<std::int32_t, 8>, 256> table{};
    for (unsigned choice = 0; choice < table.size(); ++choice) {
        std::size_t place = 0;
        for (unsigned left = choice; left != 0; left &= left - 1)
            table[choice][place++] = std::countr_zero(left);
    }
    return table;
}();

bool toggleCrossingsLanes(const EdgeScan &scan, const std::int32_t *across, const std::int32_t *along,
                          std::size_t count, std::uint64_t *bits)
{
    constexpr std::size_t mostLanes = 8;
    constexpr std::size_t batch = 512;
    const hn::CappedTag<double, mostLanes> tag;
    const hn::Rebind<std::int32_t, decltype(tag)> wholeTag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto all = [&](double value) HWY_ATTR { return hn::Set(tag, value); };
    const auto perAcross = all(scan.areUpright ? scan.columnPerU : scan.columnPerV);
    const double columnsPerEdge = scan.areUpright ? scan.columnPerV : scan.columnPerU;
    const auto perAlong = all(columnsPerEdge);
    const auto atOrigin = all(scan.columnAtOrigin);
    // Converts a point on a pixel edge from frame coordinates to a world column. A vertical and a horizontal
    // edge that meet at a corner must get exactly the same result for that corner, including rounding.
    const auto columnAt = [&](auto position, auto place) HWY_ATTR {
        return hn::Add(hn::Add(hn::Mul(position, perAcross), hn::Mul(place, perAlong)), atOrigin);
    };
    const auto load = [&](const std::int32_t *from)
                          HWY_ATTR { return hn::PromoteTo(tag, hn::LoadU(wholeTag, from)); };
    const auto offCentre = [](auto value) HWY_ATTR { return hn::Abs(hn::Sub(value, hn::Round(value))); };
    auto nearest = all(1);
    if (scan.perRow == 0) {
        for (std::size_t first = 0; first < count; first += lanes)
            nearest = hn::Min(nearest, offCentre(columnAt(load(across + first), load(along + first))));
        return hn::AllTrue(tag, hn::Gt(nearest, all(scan.doubt)));
    }

    const auto top = all(scan.top);
    const auto bottom = all(scan.top + scan.height);
    const auto left = all(scan.left);
    const auto right = all(scan.left + scan.width);
    const auto perColumn = all(scan.perColumn);
    const auto atAnchor = all(scan.atAnchor);
    const auto rowsPerUnit = all(1 / scan.perRow);
    const auto bitsPerRow = all(64.0 * scan.wordsPerRow);
    const auto toLeftEnd = all(columnsPerEdge < 0 ? 1 : 0);
    const auto toRightEnd = all(columnsPerEdge < 0 ? 0 : 1);
    const auto firstBit = all(64.0 * scan.wordsPerRow * scan.top + scan.left);
    const int rounds = std::max(1, static_cast<int>(std::ceil(std::abs(columnsPerEdge) + 1e-9)));
    std::array<std::int32_t, batch + mostLanes> places;
    // In an enlarged sprite, one pixel edge can cross several columns of the output. So each batch of edges
    // is processed `rounds` times, once for each column that an edge may cross.
    for (std::size_t job = 0, batches = (count + batch - 1) / batch; job < batches * rounds; ++job) {
        const auto round = all(static_cast<double>(job % rounds));
        const std::size_t begin = job / rounds * batch;
        std::size_t found = 0;
        for (std::size_t first = begin, end = std::min(begin + batch, count); first < end; first += lanes) {
            const auto position = load(across + first);
            const auto start = load(along + first);
            const auto column =
                hn::Add(hn::Max(hn::Ceil(columnAt(position, hn::Add(start, toLeftEnd))), left), round);
            const auto crosses =
                hn::Lt(column, hn::Min(columnAt(position, hn::Add(start, toRightEnd)), right));
            const auto y =
                hn::Mul(hn::Sub(hn::Sub(position, atAnchor), hn::Mul(column, perColumn)), rowsPerUnit);
            nearest = hn::Min(nearest, hn::IfThenElse(crosses, offCentre(y), all(1)));
            const auto row = hn::Max(hn::Ceil(y), top);
            const auto place = hn::Add(hn::Mul(row, bitsPerRow), hn::Sub(column, firstBit));
            std::array<std::uint8_t, 8> kept{};
            hn::StoreMaskBits(tag, hn::And(crosses, hn::Lt(row, bottom)), kept.data());
            const auto order = hn::SetTableIndices(wholeTag, chosenLanes[kept[0]].data());
            hn::StoreU(hn::TableLookupLanes(hn::DemoteTo(wholeTag, place), order), wholeTag,
                       places.data() + found);
            found += std::popcount(kept[0]);
        }
        for (std::size_t i = 0; i < found; ++i)
            bits[places[i] >> 6] ^= std::uint64_t{1} << (places[i] & 63);
    }
    return hn::AllTrue(tag, hn::Gt(nearest, all(scan.doubt)));
}

void toggleDownwardLanes(std::uint64_t *bits, int wordsPerRow, int rows)
{
    // Process a strip of columns at a time, in batches of rows that fit in the CPU cache.
    constexpr int rowsAtOnce = 64;
    const auto carryDown = [&](auto tag, int &word, int first) HWY_ATTR {
        const auto lanes = static_cast<int>(hn::Lanes(tag));
        for (; word + lanes <= wordsPerRow; word += lanes) {
            std::uint64_t *at = bits + std::ptrdiff_t{first} * wordsPerRow + word;
            auto above = hn::LoadU(tag, at);
            for (int left = std::min(rowsAtOnce, rows - first - 1); left > 0; --left) {
                at += wordsPerRow;
                above = hn::Xor(above, hn::LoadU(tag, at));
                hn::StoreU(above, tag, at);
            }
        }
    };
    for (int first = 0; first < rows; first += rowsAtOnce) {
        int word = 0;
        carryDown(hn::CappedTag<std::uint64_t, 4>(), word, first);
        carryDown(hn::CappedTag<std::uint64_t, 2>(), word, first);
        carryDown(hn::CappedTag<std::uint64_t, 1>(), word, first);
    }
}

void sampleLineLanes(const SampledLine &line, int first, int count, std::uint64_t *out)
{
    const auto [source, stride, startU, startV, stepU, stepV, fractionBits] = line;
    // Use unsigned coordinates, because advancing past the last sample may overflow, which is undefined for a
    // signed type.
    auto u = static_cast<std::uint64_t>(startU);
    auto v = static_cast<std::uint64_t>(startV);
    for (int bit = first, end = first + count; bit < end;) {
        const int stop = std::min(end, (bit | 63) + 1);
        // Insert each new bit at the top of the word and shift the word down, so that the shift amount is the
        // same for every column.
        std::uint64_t word = 0;
#pragma GCC unroll 8
        for (int left = stop - bit; left > 0; --left, u += stepU, v += stepV) {
            const std::uint64_t column = u >> fractionBits;
            word = word >> 1 | source[(v >> fractionBits) * stride + (column >> 6)] >> (column & 63) << 63;
        }
        out[bit >> 6] = word >> (-stop & 63);
        bit = stop;
    }
}

std::ptrdiff_t findPixelLanes(const std::uint32_t *pixels, std::ptrdiff_t count, std::uint32_t mask,
                              std::uint32_t color, bool isEqual, bool isFromEnd)
{
    const hn::ScalableTag<std::uint32_t> tag;
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(tag));
    std::ptrdiff_t passed = 0;
    for (; passed + lanes <= count; passed += lanes) {
        const auto some = hn::LoadU(tag, pixels + (isFromEnd ? count - passed - lanes : passed));
        const auto equal = hn::Eq(hn::And(some, hn::Set(tag, mask)), hn::Set(tag, color));
        if (!(isEqual ? hn::AllFalse(tag, equal) : hn::AllTrue(tag, equal)))
            break;
    }
    for (; passed < count; ++passed) {
        if (const std::ptrdiff_t index = isFromEnd ? count - passed - 1 : passed;
            ((pixels[index] & mask) == color) == isEqual)
            return index;
    }
    return -1;
}

void packAlphaLanes(const std::uint32_t *argb, std::size_t pixels, int threshold, std::uint64_t *out)
{
    // At most 8 lanes, so that one comparison fills at most one byte.
    const hn::CappedTag<std::uint32_t, 8> tag;
    const hn::RebindToSigned<decltype(tag)> signedTag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto below = hn::Set(signedTag, threshold - 1);

    for (std::size_t start = 0; start < pixels; start += 64) {
        const std::size_t count = std::min<std::size_t>(64, pixels - start);
        std::uint64_t word = 0;
        std::size_t i = 0;
        for (; i + lanes <= count; i += lanes) {
            const auto alpha = hn::BitCast(signedTag, hn::ShiftRight<24>(hn::LoadU(tag, argb + start + i)));
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(signedTag, hn::Gt(alpha, below), bits.data());
            word |= std::uint64_t{bits[0]} << i;
        }
        for (; i < count; ++i)
            word |= static_cast<std::uint64_t>(static_cast<int>(argb[start + i] >> 24) >= threshold) << i;
        out[start / 64] = word;
    }
}

} // namespace hitlab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hitlab::kernels {

HWY_EXPORT(andAndCountLanes);
HWY_EXPORT(countBitsLanes);
HWY_EXPORT(packAlphaLanes);
HWY_EXPORT(countSharedLanes);
HWY_EXPORT(anySharedLanes);
HWY_EXPORT(toggleCrossingsLanes);
HWY_EXPORT(toggleDownwardLanes);
HWY_EXPORT(sampleLineLanes);
HWY_EXPORT(findPixelLanes);

std::ptrdiff_t findFirstPixel(const std::uint32_t *pixels, std::ptrdiff_t count, std::uint32_t mask,
                              std::uint32_t color, bool isEqual)
{
    return HWY_DYNAMIC_DISPATCH(findPixelLanes)(pixels, count, mask, color, isEqual, false);
}

std::ptrdiff_t findLastPixel(const std::uint32_t *pixels, std::ptrdiff_t count, std::uint32_t mask,
                             std::uint32_t color, bool isEqual)
{
    return HWY_DYNAMIC_DISPATCH(findPixelLanes)(pixels, count, mask, color, isEqual, true);
}

void sampleLine(const SampledLine &line, int first, int count, std::uint64_t *out)
{
    HWY_DYNAMIC_DISPATCH(sampleLineLanes)(line, first, count, out);
}

void toggleDownward(std::uint64_t *bits, int wordsPerRow, int rows)
{
    HWY_DYNAMIC_DISPATCH(toggleDownwardLanes)(bits, wordsPerRow, rows);
}

std::int64_t countShared(const SharedRows &shared)
{
    return HWY_DYNAMIC_DISPATCH(countSharedLanes)(shared);
}

bool anyShared(const SharedRows &shared)
{
    return HWY_DYNAMIC_DISPATCH(anySharedLanes)(shared);
}

bool toggleCrossings(const EdgeScan &scan, const std::int32_t *across, const std::int32_t *along,
                     std::size_t count, std::uint64_t *bits)
{
    return HWY_DYNAMIC_DISPATCH(toggleCrossingsLanes)(scan, across, along, count, bits);
}

std::int64_t andAndCount(const std::uint64_t *a, const std::uint64_t *b, std::uint64_t *out,
                         std::size_t words)
{
    return HWY_DYNAMIC_DISPATCH(andAndCountLanes)(a, b, out, words);
}

std::int64_t countBits(const std::uint64_t *bits, std::size_t words)
{
    return HWY_DYNAMIC_DISPATCH(countBitsLanes)(bits, words);
}

void packAlpha(const std::uint32_t *argb, std::size_t pixels, int threshold, std::uint64_t *out)
{
    HWY_DYNAMIC_DISPATCH(packAlphaLanes)(argb, pixels, threshold, out);
}

} // namespace hitlab::kernels
#endif
