#pragma once

#include "core/fit/fit_cost.h"

#include <QVarLengthArray>

namespace hitlab {

/// Replaces `removed` corners of a loop, from `first` on, with others.
struct Splice {
    int loop = 0;
    int first = 0;
    int removed = 0;
    QVarLengthArray<Corner, 2> corners;
    /// What it adds to the cost.
    double cost = forbidden;
};

/// Rings that stay valid under small changes, and the local search that finds good ones.
class OutlineEditor
{
public:
    /// The cost and the goal outlive it.
    OutlineEditor(std::vector<Loop> loops, const FitCost &cost, const FitGoal &goal);

    const std::vector<Loop> &loops() const { return m_loops; }
    int size(int loop) const { return static_cast<int>(m_loops[loop].corners.size()); }
    /// The index wraps round.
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

    /// The nearest place that a corner may have.
    Vec2 snapped(Vec2 point) const { return m_goal->placed(point); }
    /// The cheapest of the candidates, which replace the same corners, that keeps the rings valid; then
    /// moved about, in steps from `reach` down to `finest`, while that helps. Forbidden if none does.
    Splice best(std::span<const Splice> candidates, double reach, double finest) const;
    void apply(const Splice &splice);
    /// Applies a splice if it is valid and adds less than this to the cost. Returns what it added.
    double applyIfUnder(const Splice &splice, double threshold);

    /// Nothing lies inside it, and it is not the last.
    bool canDrop(int loop) const;
    void drop(int loop) { m_loops.erase(m_loops.begin() + loop); }

private:
    /// The changed corners, with two unchanged ones on each side.
    using Chain = QVarLengthArray<Corner, 6>;

    Chain chainOf(const Splice &splice) const;
    Splice unchanged(const Splice &splice) const;
    double costOf(const Splice &splice) const;
    bool isValid(const Splice &splice) const;
    bool keepsClear(const Splice &splice, const Chain &chain) const;
    bool improve(Splice &splice, double step, double oldCost) const;

    std::vector<Loop> m_loops;
    const FitCost *m_cost;
    const FitGoal *m_goal;
};

} // namespace hitlab
