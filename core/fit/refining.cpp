// Simplifies an outline in two stages. First it repeatedly collapses the edge that matters least into one
// corner, placed wherever it fits best. Then it tries splitting one edge and collapsing another, and keeps
// each change that helps.

#include "core/fit/refining.h"

#include "core/fit/annealing.h"

#include <array>
#include <bit>
#include <numbers>
#include <numeric>
#include <set>
#include <unordered_map>

namespace hitlab {
namespace {

constexpr double finestStep = 1.0 / 16;
/// exchangeCorners() stops after this many failed tries in a row.
constexpr int mostFailures = 5;
/// The values that FitCost::areaShare() is set to in the last stages of the search. They are low so that the
/// cost mostly counts pixel centres, as the fit's final score does.
constexpr double lateAreaShare = 0.1;
constexpr double lastAreaShare = 0.02;

/// The number of annealing moves. A fit that has used up its vertex budget gains most from annealing, so it
/// gets more.
constexpr int movesAtBudget = 4000;
constexpr int movesWithRoom = 1500;

/// An edge counts as tiny if it is shorter than `tinyEdgeShare` of each neighbouring edge. It is kept only if
/// it corrects `tinyEdgeDiscount` times as many wrong pixels as an ordinary corner must.
constexpr double tinyEdgeShare = 0.12;
constexpr double tinyEdgeDiscount = 4;

class Refiner
{
public:
    Refiner(std::vector<Loop> loops, FitCost &cost, const FitGoal &goal, Progress progress)
        : m_editor(std::move(loops), cost, goal), m_cost(cost), m_goal(goal), m_progress(std::move(progress))
    {
    }

    std::vector<Loop> run()
    {
        relaxAll(1);
        while (!m_progress.isCancelled() && reduce(count() > m_goal.budget)) {
        }
        relaxAll(2);
        if (m_goal.exchanges && !m_goal.tolerance && count() <= m_goal.budget)
            exchangeCorners();
        while (m_goal.price >= FitGoal::leastPrice && !m_goal.tolerance && sharpenOneTip()) {
        }
        m_cost.setAreaShare(lateAreaShare);
        if (m_goal.exchanges && !m_goal.tolerance)
            annealCorners(m_editor, count() < m_goal.budget ? movesWithRoom : movesAtBudget);
        m_cost.setAreaShare(lastAreaShare);
        relaxAll(2);
        return m_editor.loops();
    }

private:
    /// A cache key for an edge: the coordinates of its two ends and of the corners before and after it. These
    /// four corners decide what a change to the edge costs.
    using EdgeKey = std::array<double, 8>;
    /// How thoroughly a change is evaluated. Glance computes the cost of only a few positions for the new
    /// corners. Search also improves the best of those positions.
    enum class Effort { Glance, Search };
    struct Plan {
        Splice splice;
        Effort effort = Effort::Glance;

        /// Returns an optimistic estimate of what the plan will cost after a full search. A search seldom
        /// improves on the quick estimate (Effort::Glance) by much more than half.
        double hopedCost() const
        {
            constexpr double share = 0.55;
            return effort == Effort::Search ? splice.cost
                                            : std::min(splice.cost * share, splice.cost / share) - 0.25;
        }
    };
    struct KeyHash {
        size_t operator()(const EdgeKey &key) const
        {
            return std::bit_cast<quint64>(
                std::accumulate(key.begin(), key.end(), 0.0,
                                [](double sum, double next) { return sum * std::numbers::e + next; }));
        }
    };
    using Plans = std::unordered_map<EdgeKey, Plan, KeyHash>;
    using Planner = Splice (Refiner::*)(int, int, Effort) const;

    int count() const { return cornerCount(m_editor.loops()); }
    int loopCount() const { return static_cast<int>(m_editor.loops().size()); }
    Vec2 at(int loop, int index) const { return m_editor.corner(loop, index).at; }

    EdgeKey keyOf(int loop, int edge) const
    {
        EdgeKey key{};
        for (int i = 0; i < 4; ++i) {
            key.at(2 * i) = at(loop, edge + i - 1).x;
            key.at(2 * i + 1) = at(loop, edge + i - 1).y;
        }
        return key;
    }

    /// The first step size for a search: a power of two that suits the lengths of the edges around this one.
    double reachAt(int loop, int edge) const
    {
        return std::ldexp(1.0,
                          std::ilogb(std::max(0.5, (at(loop, edge + 2) - at(loop, edge - 1)).length() / 12)));
    }

    bool relax(int loop, int first, int corners, double finest)
    {
        Splice same{loop, first, corners};
        for (int i = 0; i < corners; ++i)
            same.corners.append(m_editor.corner(loop, first + i));
        const Splice better = m_editor.best({&same, 1}, reachAt(loop, first), finest);
        if (better.cost < 0)
            m_editor.apply(better);
        return better.cost < 0;
    }

    void relaxAll(int corners)
    {
        for (int loop = 0; loop < loopCount() && !m_progress.isCancelled(); ++loop) {
            for (int i = 0; i < m_editor.size(loop); ++i)
                relax(loop, i, corners, corners == 1 ? 0.25 : finestStep);
        }
    }

    /// Applies the splice, and then moves the new corners and their neighbours to better positions. The
    /// splice must change the number of corners; apply() then puts the new corners at the start of the loop.
    void applyAndSettle(const Splice &splice)
    {
        m_editor.apply(splice);
        const auto added = static_cast<int>(splice.corners.size());
        for (const int index : {-1, added, 0, added - 1})
            relax(splice.loop, index, 1, std::max(0.125, reachAt(splice.loop, index) / 8));
    }

    Splice bestOf(std::span<const Splice> candidates, Effort effort, double reach, double finest) const
    {
        return effort == Effort::Search ? m_editor.best(candidates, reach, finest)
                                        : Splice{.cost = m_editor.lowestCost(candidates)};
    }

    /// Plans to merge the two ends of an edge into one corner.
    Splice planMerge(int loop, int edge, Effort effort) const
    {
        if (m_editor.size(loop) <= 3)
            return {};
        const Corner from = m_editor.corner(loop, edge);
        const Corner to = m_editor.corner(loop, edge + 1);
        std::vector<Splice> candidates{{loop, edge, 2, {from}}, {loop, edge, 2, {to}}};
        const auto consider = [&](Vec2 point) {
            candidates.push_back({loop, edge, 2, {{m_editor.snapped(point), from.origin}}});
        };
        consider((from.at + to.at) / 2);

        // Also try the point where the two neighbouring edges would meet. Try points just outside it too,
        // which may be needed to cover every pixel.
        const Vec2 entering = from.at - at(loop, edge - 1);
        const Vec2 leaving = at(loop, edge + 2) - to.at;
        const double turn = cross(entering, leaving);
        const Vec2 meeting = from.at + entering * (turn == 0 ? 0 : cross(to.at - from.at, leaving) / turn);
        if ((meeting - from.at).length() < 4 * (entering.length() + leaving.length())) {
            const Vec2 outward = -(entering.normalized() + leaving.normalized()).normalized().perpendicular();
            for (const double push : {0.0, 0.125, 0.5})
                consider(meeting + outward * push);
        }
        const double reach = reachAt(loop, edge);
        return bestOf(candidates, effort, reach, std::max(0.25, reach / 4));
    }

    /// Plans to add one corner, either by bending the edge or by cutting off the corner at its start.
    Splice planSplit(int loop, int edge, Effort effort) const
    {
        const Vec2 from = at(loop, edge);
        const Vec2 along = at(loop, edge + 1) - from;
        std::vector<Splice> bends;
        std::vector<Splice> cuts;
        for (const double share : {0.15, 0.33, 0.5, 0.67, 0.85}) {
            for (const double aside : {0.03, -0.03, 0.1, -0.1, 0.3, -0.3})
                bends.push_back({loop,
                                 edge + 1,
                                 0,
                                 {{m_editor.snapped(from + along * share + along.perpendicular() * aside)}}});
            cuts.push_back({loop,
                            edge,
                            1,
                            {{m_editor.snapped(from + (at(loop, edge - 1) - from) * (share / 2))},
                             {m_editor.snapped(from + along * (share / 2))}}});
        }
        const double reach = reachAt(loop, edge);
        const Splice bend = bestOf(bends, effort, reach, reach / 4);
        const Splice cut = bestOf(cuts, effort, reach, reach / 2);
        return cut.cost < bend.cost ? cut : bend;
    }

    /// Returns the cheapest change, over all edges, that `accepts` allows. Each edge's plan is cached until
    /// the edge changes. A plan starts as a quick estimate, and gets a full search only once it might be the
    /// cheapest.
    template <typename Accepts>
    Splice cheapest(Plans &plans, Planner planner, Accepts accepts)
    {
        struct Offer {
            double cost;
            int loop;
            int edge;
            Plans::value_type *plan;
        };
        const auto offerOf = [&](int loop, int edge, Plans::value_type *plan) {
            const double hoped = plan->second.hopedCost();
            return Offer{accepts(plan->first, hoped, loop) ? hoped : forbidden, loop, edge, plan};
        };
        std::vector<Offer> offers;
        offers.reserve(count());
        for (int loop = 0; loop < loopCount(); ++loop) {
            for (int edge = 0; edge < m_editor.size(loop); ++edge) {
                const auto [plan, isNew] = plans.try_emplace(keyOf(loop, edge));
                if (isNew)
                    plan->second = {(this->*planner)(loop, edge, Effort::Glance)};
                offers.push_back(offerOf(loop, edge, &*plan));
            }
        }
        while (true) {
            Offer &best = *std::ranges::min_element(offers, {}, &Offer::cost);
            if (best.cost == forbidden)
                return {};
            Plan &plan = best.plan->second;
            if (plan.effort == Effort::Glance) {
                plan = {(this->*planner)(best.loop, best.edge, Effort::Search), Effort::Search};
            } else {
                // Check the cached change again. Since it was cached, other changes may have renumbered the
                // loop's corners, or moved another ring into its way.
                Splice &kept = plan.splice;
                kept.loop = best.loop;
                kept.first = kept.removed == 0 ? best.edge + 1 : best.edge;
                kept = m_editor.best({&kept, 1}, 0, finestStep);
                if (kept.cost < forbidden)
                    return kept;
            }
            best = offerOf(best.loop, best.edge, best.plan);
        }
    }

    /// Merges two corners or drops a ring, whichever costs least. Unless `forced`, it does so only if the
    /// change is worth its cost. Returns true if it changed anything.
    bool reduce(bool forced)
    {
        std::vector<double> areas;
        for (const Loop &loop : m_editor.loops())
            areas.push_back(forced ? 0 : signedArea(*loop.traced));
        const auto accepts = [&](const EdgeKey &, double cost, int loop) {
            return forced || m_goal.isWorth(cost, areas[loop]);
        };
        const Splice merge = cheapest(m_merges, &Refiner::planMerge, accepts);

        std::pair<double, int> drop{std::min(merge.cost, FitCost::ruinous / 4), -1};
        for (int loop = 0; loop < loopCount() && !m_goal.tolerance; ++loop) {
            if (m_editor.size(loop) > 6 && merge.cost < forbidden)
                continue;

            const double cost = -m_cost.ofLoop(m_editor.loops()[loop]) / std::min(m_editor.size(loop), 3);
            if (cost < drop.first && accepts({}, cost, loop) && m_editor.canDrop(loop))
                drop = {cost, loop};
        }
        if (drop.second >= 0)
            m_editor.drop(drop.second);
        else if (merge.cost < forbidden)
            applyAndSettle(merge);
        return drop.second >= 0 || merge.cost < forbidden;
    }

    /// Sharpens one blunt tip by merging the two ends of the tiny edge across it. Such an edge appears, for
    /// example, where the art's bounding box cuts off a tip. Ordinary merging keeps it, because it lets its
    /// two long neighbours fit slightly better, but a player would not see that difference.
    bool sharpenOneTip()
    {
        const auto accepts = [&](const EdgeKey &key, double cost, int loop) {
            const auto edge = [&](size_t i) {
                return Vec2{key.at(2 * i + 2) - key.at(2 * i), key.at(2 * i + 3) - key.at(2 * i + 1)};
            };
            const bool isTip = edge(1).length() < tinyEdgeShare * std::min(edge(0).length(), edge(2).length())
                               && FitCost::ofCorner(-edge(0), {}, edge(2)) == 0;
            return isTip
                   && m_goal.isWorth(cost / tinyEdgeDiscount, signedArea(*m_editor.loops()[loop].traced));
        };
        const Splice merge = cheapest(m_merges, &Refiner::planMerge, accepts);
        if (merge.cost < forbidden)
            applyAndSettle(merge);
        return merge.cost < forbidden;
    }

    /// Repeatedly adds the most useful corner, and removes the least useful one if the vertex budget is then
    /// exceeded. Each exchange is kept only if it improves the fit.
    void exchangeCorners()
    {
        std::set<EdgeKey> tried;
        double cost = m_editor.totalCost();
        const int rounds = std::min(2 * count(), 40);
        for (int round = 0, failures = 0;
             round < rounds && failures < mostFailures && !m_progress.isCancelled(); ++round) {
            const Splice split =
                cheapest(m_splits, &Refiner::planSplit,
                         [&](const EdgeKey &key, double, int) { return !tried.contains(key); });
            // If the vertex budget has room, add the corner only if it corrects enough wrong pixels. Half of
            // the usual `m_goal.price` is enough here, because applyAndSettle() then improves its position.
            if (split.cost >= (count() < m_goal.budget ? -m_goal.price / 2 : 0))
                return;
            const OutlineEditor before = m_editor;
            tried.insert(keyOf(split.loop, split.removed == 0 ? split.first - 1 : split.first));
            applyAndSettle(split);
            if (count() > m_goal.budget)
                reduce(true);

            const double now = m_editor.totalCost();
            const int added = count() - cornerCount(before.loops());
            if (count() <= m_goal.budget && now + added * std::max(m_goal.price, 0.25) < cost - 0.01) {
                cost = now;
                failures = 0;
            } else {
                m_editor = before;
                ++failures;
            }
        }
    }

    OutlineEditor m_editor;
    FitCost &m_cost;
    const FitGoal &m_goal;
    Progress m_progress;
    Plans m_merges;
    Plans m_splits;
};

} // namespace

std::vector<Loop> refineLoops(std::vector<Loop> loops, FitCost &cost, const FitGoal &goal,
                              const Progress &progress)
{
    const double areaShare = cost.areaShare();
    std::vector<Loop> refined = Refiner(std::move(loops), cost, goal, progress).run();
    cost.setAreaShare(areaShare);
    return refined;
}

} // namespace hitlab
