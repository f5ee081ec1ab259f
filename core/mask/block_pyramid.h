#pragma once

#include "core/mask/bit_mask.h"

#include <array>

namespace hitlab {

enum class Fill : std::uint8_t { Empty, Mixed, Full };

/// A square of pixels whose side is 8 << level.
struct Block {
    int level = 0;
    int column = 0;
    int row = 0;

    std::array<Block, 4> quarters() const
    {
        return {{{level - 1, 2 * column, 2 * row},
                 {level - 1, 2 * column + 1, 2 * row},
                 {level - 1, 2 * column, 2 * row + 1},
                 {level - 1, 2 * column + 1, 2 * row + 1}}};
    }
};

/// Knows for each block of a mask whether it is empty, full or mixed. Blocks are clipped to the mask,
/// which must not be of size 0 and must outlive the pyramid.
class BlockPyramid
{
public:
    explicit BlockPyramid(const BitMask &mask);

    /// Returns the coarsest level, in which a single block covers the whole mask.
    int topLevel() const { return static_cast<int>(m_levels.size()) - 1; }
    /// The block's rectangle, clipped to the mask. It is null for a block outside the mask; do not call
    /// fillOf() for such a block.
    IntRect areaOf(Block block) const;
    Fill fillOf(Block block) const;
    /// Returns the pixels of an 8 x 8 (level 0) block as one word, with one byte for each row.
    BitMask::Word pixelsOf(Block block) const;

private:
    struct Level {
        int columns = 0;
        std::vector<Fill> fills;
    };

    Fill measure(Block block) const;

    const BitMask &m_mask;
    std::vector<Level> m_levels;
};

} // namespace hitlab
