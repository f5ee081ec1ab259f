#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"
#include <optional>

namespace hitlab {

// The shapes that a designer gives to tiles. Each mask is a whole cell.

/// The heights at which a sheet's tiles have their floors, so that tiles which join share one.
class TileFloors
{
public:
    /// Takes note of a tile's floor, if it has one that reaches a side.
    void add(const BitMask &tile);
    /// The floor that serves for a rough surface at this depth below the cell's top, or else that depth.
    int floorNear(int depth, int cellHeight) const;

private:
    struct Floor {
        int depth = 0;
        int cellHeight = 0;
        bool touchesTop = false;
    };
    std::vector<Floor> m_floors;
};

/// The simplest of: nothing, a box, a slope, and a box with a slope. No value if the art is none of these.
std::optional<std::vector<Shape>> fitTile(const BitMask &tile, const TileFloors &floors);
/// The cell from the art's floor down.
Box flatTopOf(const BitMask &tile, const TileFloors &floors);

} // namespace hitlab
