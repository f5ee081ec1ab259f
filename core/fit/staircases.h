#pragma once

#include "core/fit/cell.h"
#include "core/fit/trace.h"

namespace hitlab {

// The functions below take traced loops, replace a staircase of pixels with one edge, and keep the loops
// valid.

struct Ramp {
    Vec2 from;
    Vec2 to;
};

/// Straightens the slopes that end on the tile's border, so that they meet the slopes and floors of
/// neighbouring tiles, and returns their edges. The outline moves by 1 px at most.
std::vector<Ramp> straightenRamps(std::vector<Loop> &loops, const Cell &cell);

/// Straightens 45° staircases through the middles of their steps. No pixel centre changes sides, and
/// the outline moves by half a pixel at most.
void straightenDiagonals(std::vector<Loop> &loops, const Cell &cell);

} // namespace hitlab
