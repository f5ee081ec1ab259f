#pragma once

#include "core/fit/trace.h"

#include <limits>

namespace hitlab {

/// The targets and constraints for simplifying an outline.
struct FitGoal {
    /// The most corners allowed. Corners are removed down to this number, whatever that costs.
    int budget = std::numeric_limits<int>::max();
    /// Even within the budget, a corner is removed if that adds less than this to the cost.
    double price = 0;
    /// If set, edges stay within this distance of the traced corners that they replace, and no ring is
    /// dropped.
    std::optional<double> tolerance;
    bool convex = false;
    /// No corner leaves this box.
    std::optional<Box> bounds;
    /// Caps `price` at this share of a ring's area, so that small rings keep their corners. The cap is never
    /// below `leastPrice`.
    double ringShare = 1;
    /// Whether refining ends by moving corners between edges, which is its slowest step.
    bool exchanges = true;

    /// The lowest price. A corner that corrects only about one pixel is just following the pixel staircase of
    /// a curve.
    static constexpr double leastPrice = 1.25;

    /// Clamps a point to the bounds and snaps it to the result grid, whose coordinates are exact in binary
    /// and short in decimal.
    Vec2 placed(Vec2 point) const
    {
        const Vec2 snapped{std::rint(point.x * 16) / 16, std::rint(point.y * 16) / 16};
        return bounds ? Vec2{std::min(std::max(snapped.x, bounds->left), bounds->right),
                             std::min(std::max(snapped.y, bounds->top), bounds->bottom)}
                      : snapped;
    }

    bool allowsEdge(const Ring &traced, const Corner &from, const Corner &to) const;
    /// True if removing a corner is worth `cost` when the budget does not require it. The cost must be small
    /// relative to the ring's area, so that small parts keep their shape.
    bool isWorth(double cost, double tracedArea) const;
};

} // namespace hitlab
