#pragma once

#include "core/fit/trace.h"

#include <limits>

namespace hitlab {

/// The targets and constraints for simplifying an outline.
struct FitGoal {
    /// The most corners allowed. Corners are removed down to this number, however much worse the fit becomes.
    int budget = std::numeric_limits<int>::max();
    /// The number of wrong pixels that a corner must correct to be kept. A corner that corrects fewer is
    /// removed, even within the budget.
    double price = 0;
    /// If set, edges stay within this distance of the traced corners that they replace, and no ring is
    /// dropped.
    std::optional<double> tolerance;
    bool convex = false;
    /// No corner leaves this box.
    std::optional<Box> bounds;
    /// Lowers `price` for small rings, so that they keep their corners: a corner need correct no more pixels
    /// than this share of its ring's area. It does not lower the price below `leastPrice`.
    double ringShare = 1;
    /// If true, refineLoops() ends by removing the least useful corners and adding them where they help more.
    /// That is its slowest stage.
    bool exchanges = true;

    /// The fewest wrong pixels that a corner must correct. A corner that corrects only about one pixel is
    /// just following the pixel staircase of a curve.
    static constexpr double leastPrice = 1.25;

    /// Clamps a point to `bounds` and rounds it to 1/16 px. Such coordinates are exact in binary and short in
    /// decimal.
    Vec2 placed(Vec2 point) const
    {
        const Vec2 snapped{std::rint(point.x * 16) / 16, std::rint(point.y * 16) / 16};
        return bounds ? Vec2{std::min(std::max(snapped.x, bounds->left), bounds->right),
                             std::min(std::max(snapped.y, bounds->top), bounds->bottom)}
                      : snapped;
    }

    bool allowsEdge(const Ring &traced, const Corner &from, const Corner &to) const;
    /// True if a corner is useless enough to remove even when the vertex budget has room for it. `cost` is
    /// the number of wrong pixels that removing it would add. That must be under `price`, and also small
    /// relative to the ring's area, so that small islands keep their shape.
    bool isWorth(double cost, double tracedArea) const;
};

} // namespace hitlab
