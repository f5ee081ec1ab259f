#pragma once

#include "core/geometry/primitives.h"

namespace hitlab {

/// The rectangle of the whole frame or tile, before transparent margins were trimmed, in the coordinates of
/// the mask that is being fitted. For a tile, its border is where the neighbouring tiles join.
struct Cell {
    Box box;

    bool hasCorner(Vec2 point) const
    {
        return (point.x == box.left || point.x == box.right) && (point.y == box.top || point.y == box.bottom);
    }
    /// True if the edge runs along the border of the frame or tile. The fitting code calls such an edge a
    /// contact.
    bool hasOnBorder(Vec2 from, Vec2 to) const
    {
        return (from.x == to.x && (from.x == box.left || from.x == box.right))
               || (from.y == to.y && (from.y == box.top || from.y == box.bottom));
    }
    /// The cell's width for a horizontal direction, or its height for a vertical one.
    double sideAlong(Vec2 direction) const { return direction.y == 0 ? box.width() : box.height(); }
};

} // namespace hitlab
