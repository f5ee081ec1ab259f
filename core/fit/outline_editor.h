#pragma once

#include "core/fit/fit_cost.h"
#include "core/fit/fit_goal.h"

#include <QVarLengthArray>
#include <array>

namespace hitlab {

/// A change to an outline: it replaces `removed` corners of a loop, starting at index `first`, with new
/// corners.
struct Splice {
    int loop = 0;
    int first = 0;
    int removed = 0;
    /// The new corners: one or two.
    QVarLengthArray<Corner, 2> corners;
    /// How much the splice adds to the cost.
    double cost = forbidden;
};

/// Applies small changes to rings while keeping them valid, and searches locally for the best change.
class OutlineEditor
{
public:
    /// The cost and the goal must outlive the editor.
    OutlineEditor(std::vector<Loop> loops, const FitCost &cost, const FitGoal &goal);

    const std::vector<Loop> &loops() const { return m_loops; }
    int size(int loop) const { return static_cast<int>(m_loops[loop].corners.size()); }
    /// Returns a corner of the loop. The index wraps round.
    const Corner &corner(int loop, int index) const
    {
        const int count = size(loop);
        while (index < 0)
            index += count;
        while (index >= count)
            index -= count;
        return m_loops[loop].corners[index];
    }
    double totalCost() const;

    /// Returns the nearest position that is allowed for a corner.
    Vec2 snapped(Vec2 point) const { return m_goal->placed(point); }
    /// Picks the cheapest candidate that keeps the rings valid, and then improves its corners in steps that
    /// shrink from `reach` to `finest`. All candidates must replace the same corners. The result's cost is
    /// `forbidden` if no candidate is valid.
    Splice best(std::span<const Splice> candidates, double reach, double finest) const;
    /// The least that any candidate adds to the cost, whether or not it is valid.
    double lowestCost(std::span<const Splice> candidates) const;
    void apply(const Splice &splice);
    /// Applies the splice if it is valid and adds less than `threshold` to the cost. Returns the cost added,
    /// or 0 if it was not applied.
    double applyIfUnder(const Splice &splice, double threshold);

    /// True if the loop may be removed: nothing lies inside it, and it is not the last loop.
    bool canDrop(int loop) const;
    void drop(int loop) { m_loops.erase(m_loops.begin() + loop); }

private:
    /// The part of an outline that a splice affects: the new corners, two unchanged corners on each side, and
    /// the costs of the edges.
    struct Chain {
        std::array<Vec2, 6> at;
        /// The cost of the edge that starts at each corner, for the edges that change.
        std::array<double, 4> edgeCosts{};
        int size = 0;
        /// True if the splice leaves only one corner of the ring unchanged. The first and last points of `at`
        /// are then copies of new corners, and close() must update them when those corners move.
        bool closes = false;

        void close();
        double costOfEdges() const { return edgeCosts[1] + edgeCosts[2] + edgeCosts[3]; }
        double costOfCorners() const;
        double cost() const { return costOfEdges() + costOfCorners(); }
    };
    enum class Checks { EachMove, None };

    Chain chainOf(const Splice &splice) const;
    /// The cost of the corners and edges that the splice replaces.
    double oldCostOf(const Splice &splice) const;
    bool isValid(const Splice &splice, const Chain &chain) const;
    bool keepsClear(const Splice &splice, const Chain &chain) const;
    bool improve(const Splice &splice, Chain &chain, double step, Checks checks) const;
    Chain searched(const Splice &splice, Chain chain, double reach, double finest, Checks checks) const;

    std::vector<Loop> m_loops;
    const FitCost *m_cost;
    const FitGoal *m_goal;
    /// A scratch buffer, kept between checks to avoid allocations.
    mutable Ring m_swept;
};

} // namespace hitlab
