#include "core/mask/word_kernels.h"

#include <algorithm>
#include <array>
#include <bit>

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
