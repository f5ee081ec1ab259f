#include "core/mask/block_pyramid.h"

#include <bit>
#include <optional>

namespace hitlab {
namespace {

constexpr int smallestBlock = 8;

/// Returns Empty or Full if this word is all clear or all set in each of the eight rows from `top`. Returns
/// nothing if the rows are mixed or reach past the mask.
std::optional<Fill> evenFill(const BitMask &mask, int word, int top)
{
    if ((word + 1) * BitMask::wordBits > mask.width() || top + smallestBlock > mask.height())
        return std::nullopt;
    BitMask::Word any = 0;
    BitMask::Word all = ~any;
    for (int y = top; y < top + smallestBlock; ++y) {
        any |= mask.row(y)[word];
        all &= mask.row(y)[word];
    }
    return any == 0 ? std::optional(Fill::Empty) : ~all == 0 ? std::optional(Fill::Full) : std::nullopt;
}

} // namespace

BlockPyramid::BlockPyramid(const BitMask &mask) : m_mask(mask)
{
    for (int level = 0; m_levels.empty() || m_levels.back().fills.size() > 1; ++level) {
        const int side = smallestBlock << level;
        Level blocks{.columns = (mask.width() + side - 1) / side};
        for (int row = 0; row * side < mask.height(); ++row) {
            for (int column = 0; column < blocks.columns;) {
                // Most 64-pixel words of a sprite are all empty or all solid. Such words decide eight 8 x 8
                // blocks at once.
                const std::optional<Fill> even =
                    level == 0 && column % 8 == 0 ? evenFill(mask, column / 8, row * side) : std::nullopt;
                blocks.fills.insert(blocks.fills.end(), even ? 8 : 1,
                                    even ? *even : measure({level, column, row}));
                column += even ? 8 : 1;
            }
        }
        m_levels.push_back(std::move(blocks));
    }
}

IntRect BlockPyramid::areaOf(Block block) const
{
    const int side = smallestBlock << block.level;
    return IntRect{block.column * side, block.row * side, side, side}.intersected(IntRect::of(m_mask.size()));
}

Fill BlockPyramid::fillOf(Block block) const
{
    const Level &level = m_levels[block.level];
    return level.fills[block.row * level.columns + block.column];
}

BitMask::Word BlockPyramid::pixelsOf(Block block) const
{
    const IntRect area = areaOf(block);
    BitMask::Word pixels = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        pixels =
            pixels << 8 | (m_mask.row(y)[area.x / BitMask::wordBits] >> area.x % BitMask::wordBits & 0xFF);
    return pixels;
}

Fill BlockPyramid::measure(Block block) const
{
    if (block.level == 0) {
        const BitMask::Word pixels = pixelsOf(block);
        if (pixels == 0)
            return Fill::Empty;
        return std::popcount(pixels) == areaOf(block).area() ? Fill::Full : Fill::Mixed;
    }
    const std::array<Block, 4> quarters = block.quarters();
    const Fill first = fillOf(quarters[0]);
    const bool uniform = std::ranges::all_of(
        quarters, [&](Block quarter) { return areaOf(quarter).isEmpty() || fillOf(quarter) == first; });
    return uniform ? first : Fill::Mixed;
}

} // namespace hitlab
