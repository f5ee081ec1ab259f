#pragma once

#include "core/mask/bit_mask.h"

namespace hitlab {

enum class Connectivity { Four, Eight };

/// The connected parts of a mask, numbered in the order of their first pixels, row by row.
struct Islands {
    struct LabelledRun {
        int y = 0;
        Run run;
        int island = 0;
    };

    /// The mask's runs, row by row, each with the index of its island.
    std::vector<LabelledRun> runs;
    std::vector<IntRect> boxes;
};

Islands findIslands(const BitMask &mask, Connectivity connectivity);

} // namespace hitlab
