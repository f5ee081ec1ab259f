// Improves an outline by nudging one or two corners at a time, in ever smaller steps (Hooke and Jeeves's
// pattern search).

#include "core/fit/outline_editor.h"

#include "core/fit/clearance.h"

namespace hitlab {

namespace {

/// A move is made only if it corrects at least this many wrong pixels.
constexpr double leastGain = 1e-3;

} // namespace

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

void OutlineEditor::Chain::close()
{
    if (closes) {
        at[0] = at[size - 3];
        at[size - 1] = at[2];
    }
}

double OutlineEditor::Chain::costOfCorners() const
{
    double cost = 0;
    for (int i = 1; i + 1 < size; ++i)
        cost += FitCost::ofCorner(at[i - 1], at[i], at[i + 1]);
    return cost;
}

OutlineEditor::Chain OutlineEditor::chainOf(const Splice &splice) const
{
    Chain chain{.closes = size(splice.loop) - splice.removed == 1};
    for (const int index : {splice.first - 2, splice.first - 1})
        chain.at[chain.size++] = corner(splice.loop, index).at;
    for (const Corner &added : splice.corners)
        chain.at[chain.size++] = added.at;
    for (const int index : {splice.first + splice.removed, splice.first + splice.removed + 1})
        chain.at[chain.size++] = corner(splice.loop, index).at;
    chain.close();
    for (int i = 1; i + 2 < chain.size; ++i)
        chain.edgeCosts[i] = m_cost->ofEdge(chain.at[i], chain.at[i + 1]);
    return chain;
}

double OutlineEditor::oldCostOf(const Splice &splice) const
{
    Splice same{splice.loop, splice.first, splice.removed};
    for (int i = 0; i < splice.removed; ++i)
        same.corners.append(corner(splice.loop, splice.first + i));
    return chainOf(same).cost();
}

/// True if the rings would stay valid after the splice. The new corners' positions are taken from `chain`,
/// and everything else from `splice`.
bool OutlineEditor::isValid(const Splice &splice, const Chain &chain) const
{
    const auto &at = chain.at;
    const int last = chain.size - 2;
    const Loop &loop = m_loops[splice.loop];
    const auto cornerAt = [&](int i) {
        if (i == 1 || i == last)
            return corner(splice.loop, i == 1 ? splice.first - 1 : splice.first + splice.removed);
        return Corner{at[i], splice.corners[i - 2].origin};
    };
    for (int i = 1; i <= last; ++i) {
        if (at[i] == at[i + 1] || (m_goal->convex && cross(at[i] - at[i - 1], at[i + 1] - at[i]) <= 0))
            return false;
        if (i < last && m_goal->tolerance && !m_goal->allowsEdge(*loop.traced, cornerAt(i), cornerAt(i + 1)))
            return false;
    }
    if (!keepsClear(splice, chain))
        return false;

    // The change must not reverse the ring's winding. Also, no other ring may lie in the area between the old
    // edges and the new ones.
    m_swept.assign(at.begin() + 1, at.begin() + last + 1);
    for (int i = splice.removed - 1; i >= 0; --i)
        m_swept.push_back(corner(splice.loop, splice.first + i).at);
    double twiceArea = cross(loop.corners.back().at, loop.corners.front().at);
    for (size_t i = 1; i < loop.corners.size(); ++i)
        twiceArea += cross(loop.corners[i - 1].at, loop.corners[i].at);
    return (twiceArea + 2 * signedArea(m_swept)) * twiceArea > 0
           && std::ranges::none_of(m_loops, [&](const Loop &other) {
                  return &other != &loop && ringContains(m_swept, other.corners.front().at);
              });
}

bool OutlineEditor::keepsClear(const Splice &splice, const Chain &chain) const
{
    const int last = chain.size - 2;
    const auto isClearFrom = [&](int first, Vec2 from, Vec2 to) {
        for (int i = first; i < last; ++i) {
            if (!edgesKeepClear(chain.at[i], chain.at[i + 1], from, to))
                return false;
        }
        return true;
    };
    for (int i = 1; i + 1 < last; ++i) {
        if (!isClearFrom(i + 1, chain.at[i], chain.at[i + 1]))
            return false;
    }

    const Box near = Box::around(std::span(chain.at).subspan(1, last)).grown(edgeClearance);
    for (int loop = 0; loop < std::ssize(m_loops); ++loop) {
        // In the loop that is being changed, test only against the edges that the splice leaves in place.
        const std::vector<Corner> &corners = m_loops[loop].corners;
        const bool isOwn = loop == splice.loop;
        size_t from = isOwn ? (splice.first + splice.removed + corners.size()) % corners.size() : 0;
        for (int left = size(loop) - (isOwn ? splice.removed + 1 : 0); left > 0; --left) {
            const size_t to = from + 1 == corners.size() ? 0 : from + 1;
            const Box both = near.intersected(Box::between(corners[from].at, corners[to].at));
            if (std::min(both.width(), both.height()) >= 0
                && !isClearFrom(1, corners[from].at, corners[to].at))
                return false;
            from = to;
        }
    }
    return true;
}

/// Tries moving each new corner by `step` along the axes and along its two edges, and then both corners
/// together. Returns true if the cost fell.
bool OutlineEditor::improve(const Splice &splice, Chain &chain, double step, Checks checks) const
{
    const bool isPair = splice.corners.size() == 2;
    double cost = chain.cost();
    bool improved = false;
    const auto tryMove = [&](Vec2 ofFirst, Vec2 ofSecond) {
        for (const double by : {step, -step}) {
            Chain tried = chain;
            tried.at[2] = snapped(chain.at[2] + ofFirst * by);
            if (isPair)
                tried.at[3] = snapped(chain.at[3] + ofSecond * by);
            const bool firstMoves = tried.at[2] != chain.at[2];
            const bool secondMoves = tried.at[3] != chain.at[3];
            if (!firstMoves && !secondMoves)
                continue;
            if (firstMoves)
                tried.edgeCosts[1] = m_cost->ofEdge(tried.at[1], tried.at[2]);
            tried.edgeCosts[2] = m_cost->ofEdge(tried.at[2], tried.at[3]);
            if (secondMoves)
                tried.edgeCosts[3] = m_cost->ofEdge(tried.at[3], tried.at[4]);
            // Reject the move early if its edges alone cost too much. Adding the corners' costs could only
            // raise the total.
            if (!(tried.costOfEdges() < cost - leastGain))
                continue;
            tried.close();
            if (const double own = tried.cost();
                own < cost - leastGain && (checks == Checks::None || isValid(splice, tried))) {
                chain = tried;
                cost = own;
                improved = true;
                return;
            }
        }
    };

    const auto headingOf = [&](int edge) { return (chain.at[edge + 1] - chain.at[edge]).normalized(); };
    const Vec2 entering = headingOf(1);
    const Vec2 between = headingOf(2);
    const Vec2 leaving = headingOf(3);
    for (const Vec2 direction : {entering, between, Vec2{1, 0}, Vec2{0, 1}})
        tryMove(direction, {});
    if (isPair) {
        for (const Vec2 direction : {between, leaving, Vec2{1, 0}, Vec2{0, 1}})
            tryMove({}, direction);
        // Move both corners, each along its edge that leads away from the other. That shifts or tilts the
        // edge between them.
        tryMove(entering, -leaving);
        tryMove(entering, leaving);
    }
    return improved;
}

OutlineEditor::Chain OutlineEditor::searched(const Splice &splice, Chain chain, double reach, double finest,
                                             Checks checks) const
{
    constexpr int mostTriesAtStep = 6;
    int triesAtStep = 0;
    for (double step = reach; step >= finest;) {
        if (!improve(splice, chain, step, checks) || ++triesAtStep == mostTriesAtStep) {
            step /= 2;
            triesAtStep = 0;
        }
    }
    return chain;
}

double OutlineEditor::lowestCost(std::span<const Splice> candidates) const
{
    double lowest = forbidden;
    for (const Splice &candidate : candidates)
        lowest = std::min(lowest, chainOf(candidate).cost());
    return lowest - oldCostOf(candidates.front());
}

Splice OutlineEditor::best(std::span<const Splice> candidates, double reach, double finest) const
{
    const double oldCost = oldCostOf(candidates.front());
    QVarLengthArray<double, 32> costs;
    for (const Splice &candidate : candidates)
        costs.append(chainOf(candidate).cost() - oldCost);
    // Check validity last, because that is much slower than computing costs and seldom fails.
    while (true) {
        double *lowest = std::ranges::min_element(costs);
        if (!(std::exchange(*lowest, forbidden) < FitCost::ruinous))
            return {};
        Splice chosen = candidates[lowest - costs.data()];
        const Chain start = chainOf(chosen);
        const bool isHemmedIn = m_goal->tolerance || m_goal->convex;
        Chain chain = isHemmedIn ? start : searched(chosen, start, reach, finest, Checks::None);
        if (isHemmedIn || !isValid(chosen, chain)) {
            if (!isValid(chosen, start))
                continue;
            chain = searched(chosen, start, reach, finest, Checks::EachMove);
        }
        for (int i = 0; i < chosen.corners.size(); ++i)
            chosen.corners[i].at = chain.at[i + 2];
        chosen.cost = chain.cost() - oldCost;
        return chosen;
    }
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
    const Chain chain = chainOf(splice);
    const double cost = chain.cost() - oldCostOf(splice);
    if (!(cost < threshold) || !isValid(splice, chain))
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
