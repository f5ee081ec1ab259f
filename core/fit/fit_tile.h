#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"
#include <optional>

namespace hitlab {

// Fits the simple shapes that a level designer would draw on tiles. Each mask is a whole, untrimmed tile.

/// Collects the floor heights of a sheet's tiles, so that adjoining tiles can be given the same height.
class TileFloors
{
public:
    /// Records the height of the tile's floor, if the tile has a floor that reaches its left or right edge.
    void add(const BitMask &tile);
    /// Snaps a surface at `depth` pixels below the tile's top to a nearby floor height that the sheet's tiles
    /// share. Returns `depth` if there is none.
    int floorNear(int depth, int cellHeight) const;

private:
    struct Floor {
        int depth = 0;
        int cellHeight = 0;
        bool touchesTop = false;
    };
    std::vector<Floor> m_floors;
};

/// Fits the simplest of these that matches the tile: no shape, a box, a slope, or a box with a slope. No
/// value if none matches.
std::optional<std::vector<Shape>> fitTile(const BitMask &tile, const TileFloors &floors);
/// Returns a box that fills the tile from the top surface of its art down to the bottom.
Box flatTopOf(const BitMask &tile, const TileFloors &floors);

} // namespace hitlab
