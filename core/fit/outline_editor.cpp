// Pattern search (Hooke and Jeeves) on one or two corners at a time.

#include "core/fit/outline_editor.h"

#include "core/fit/clearance.h"

#include <array>

namespace hitlab {

OutlineEditor::OutlineEditor(std::vector<Loop> loops, const FitCost &cost, const FitGoal &goal)
    : m_loops(std::move(loops)), m_cost(&cost), m_goal(&goal)
{
}

double OutlineEditor::totalCost() const
{
    double cost = 0;
    for (int loop = 0; loop < std::ssize(m_loops); ++loop) {
        cost += m_cost->ofLoop(m_loops[loop]);
        for (int i = 0; i < size(loop); ++i)
            cost += FitCost::ofCorner(corner(loop, i - 1).at, corner(loop, i).at, corner(loop, i + 1).at);
    }
    return cost;
}

OutlineEditor::Chain OutlineEditor::chainOf(const Splice &splice) const
{
    Chain chain{corner(splice.loop, splice.first - 2), corner(splice.loop, splice.first - 1)};
    chain.append(splice.corners.data(), splice.corners.size());
    chain.append(corner(splice.loop, splice.first + splice.removed));
    chain.append(corner(splice.loop, splice.first + splice.removed + 1));
    // In a small ring the neighbours' neighbours are among the changed corners.
    if (size(splice.loop) - splice.removed == 1) {
        chain.front() = chain[chain.size() - 3];
        chain.back() = chain[2];
    }
    return chain;
}

Splice OutlineEditor::unchanged(const Splice &splice) const
{
    Splice same{splice.loop, splice.first, splice.removed};
    for (int i = 0; i < splice.removed; ++i)
        same.corners.append(corner(splice.loop, splice.first + i));
    return same;
}

double OutlineEditor::costOf(const Splice &splice) const
{
    const Chain chain = chainOf(splice);
    double cost = 0;
    for (qsizetype i = 1; i + 1 < chain.size() && cost < forbidden; ++i) {
        cost += FitCost::ofCorner(chain[i - 1].at, chain[i].at, chain[i + 1].at);
        if (i + 2 < chain.size())
            cost += m_cost->ofEdge(chain[i].at, chain[i + 1].at);
    }
    return cost;
}

bool OutlineEditor::isValid(const Splice &splice) const
{
    const Chain chain = chainOf(splice);
    const Loop &loop = m_loops[splice.loop];
    for (qsizetype i = 1; i + 1 < chain.size(); ++i) {
        if (chain[i].at == chain[i + 1].at
            || (m_goal->convex && cross(chain[i].at - chain[i - 1].at, chain[i + 1].at - chain[i].at) <= 0))
            return false;
        if (i + 2 < chain.size() && !m_goal->allowsEdge(*loop.traced, chain[i], chain[i + 1]))
            return false;
    }
    if (!keepsClear(splice, chain))
        return false;

    // The area between the old chain and the new may neither turn the ring inside out nor hold another.
    Ring swept;
    for (qsizetype i = 1; i + 1 < chain.size(); ++i)
        swept.push_back(chain[i].at);
    for (int i = splice.removed - 1; i >= 0; --i)
        swept.push_back(corner(splice.loop, splice.first + i).at);
    const double area = signedArea(loop.ring());
    return (area + signedArea(swept)) * area > 0 && std::ranges::none_of(m_loops, [&](const Loop &other) {
               return &other != &loop && ringContains(swept, other.corners.front().at);
           });
}

bool OutlineEditor::keepsClear(const Splice &splice, const Chain &chain) const
{
    const qsizetype last = chain.size() - 2;
    for (qsizetype i = 1; i < last; ++i) {
        const Vec2 a = chain[i].at;
        const Vec2 b = chain[i + 1].at;
        for (qsizetype j = i + 1; j < last; ++j) {
            if (!edgesKeepClear(a, b, chain[j].at, chain[j + 1].at))
                return false;
        }
        for (int loop = 0; loop < std::ssize(m_loops); ++loop) {
            // Of its own loop, the edges that stay.
            const std::vector<Corner> &corners = m_loops[loop].corners;
            const bool isOwn = loop == splice.loop;
            size_t from = isOwn ? (splice.first + splice.removed + corners.size()) % corners.size() : 0;
            for (int left = size(loop) - (isOwn ? splice.removed + 1 : 0); left > 0; --left) {
                const size_t to = from + 1 == corners.size() ? 0 : from + 1;
                if (!edgesKeepClear(a, b, corners[from].at, corners[to].at))
                    return false;
                from = to;
            }
        }
    }
    return true;
}

/// Tries each corner along the axes and along its two edges, and a pair of corners together.
bool OutlineEditor::improve(Splice &splice, double step, double oldCost) const
{
    bool improved = false;
    const auto tryMove = [&](std::array<Vec2, 2> moves) {
        for (const double sign : {step, -step}) {
            Splice tried = splice;
            for (qsizetype i = 0; i < tried.corners.size(); ++i)
                tried.corners[i].at = snapped(tried.corners[i].at + moves.at(i) * sign);
            if (std::ranges::equal(tried.corners, splice.corners, {}, &Corner::at, &Corner::at))
                continue;
            tried.cost = costOf(tried) - oldCost;
            if (tried.cost < splice.cost - 1e-3 && isValid(tried)) {
                splice = tried;
                improved = true;
                return;
            }
        }
    };

    const Chain chain = chainOf(splice);
    const auto headingOf = [&](qsizetype edge) { return (chain[edge + 1].at - chain[edge].at).normalized(); };
    for (qsizetype i = 0; i < splice.corners.size(); ++i) {
        for (const Vec2 direction : {headingOf(i + 1), headingOf(i + 2), Vec2{1, 0}, Vec2{0, 1}})
            tryMove({i == 0 ? direction : Vec2{}, i == 1 ? direction : Vec2{}});
    }
    if (splice.corners.size() == 2) {
        // The edge between them shifts and tilts, while its ends slide along the edges beyond.
        tryMove({headingOf(1), -headingOf(3)});
        tryMove({headingOf(1), headingOf(3)});
    }
    return improved;
}

Splice OutlineEditor::best(std::span<const Splice> candidates, double reach, double finest) const
{
    const double oldCost = costOf(unchanged(candidates.front()));
    Splice chosen;
    for (Splice candidate : candidates) {
        candidate.cost = costOf(candidate) - oldCost;
        if (candidate.cost < std::min(chosen.cost, FitCost::ruinous) && isValid(candidate))
            chosen = candidate;
    }
    int triesAtStep = 0;
    for (double step = reach; step >= finest && chosen.cost < forbidden;) {
        if (!improve(chosen, step, oldCost) || ++triesAtStep == 6) {
            step /= 2;
            triesAtStep = 0;
        }
    }
    return chosen;
}

void OutlineEditor::apply(const Splice &splice)
{
    std::vector<Corner> &corners = m_loops[splice.loop].corners;
    const int count = size(splice.loop);
    if (splice.corners.size() == splice.removed) {
        for (int i = 0; i < splice.removed; ++i)
            corners[(splice.first + i + count) % count] = splice.corners[i];
        return;
    }
    std::rotate(corners.begin(), corners.begin() + (splice.first + count) % count, corners.end());
    corners.insert(corners.erase(corners.begin(), corners.begin() + splice.removed), splice.corners.begin(),
                   splice.corners.end());
}

double OutlineEditor::applyIfUnder(const Splice &splice, double threshold)
{
    const double cost = costOf(splice) - costOf(unchanged(splice));
    if (!(cost < threshold) || !isValid(splice))
        return 0;
    apply(splice);
    return cost;
}

bool OutlineEditor::canDrop(int loop) const
{
    const Ring ring = m_loops[loop].ring();
    return m_loops.size() > 1 && std::ranges::none_of(m_loops, [&](const Loop &other) {
               return &other != &m_loops[loop] && ringContains(ring, other.corners.front().at);
           });
}

} // namespace hitlab
