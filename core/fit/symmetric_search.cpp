// Makes a fitted outline symmetric by mirroring its better half. It then improves the outline by nudging
// corners (Hooke and Jeeves's pattern search), always moving a corner and its mirror images together.

#include "core/fit/symmetric_search.h"

#include "core/fit/clearance.h"
#include "core/geometry/enclosing.h"

#include <numeric>

namespace hitlab {
namespace {

/// A mirrored outline with more corners than this is not improved further. That would be slow, because each
/// trial move copies all corners.
constexpr int mostSearched = 600;
/// With more corners than this, corners are merged but not repositioned, because their exact positions hardly
/// matter.
constexpr int mostExchanged = 48;
/// How many of the best new corners (bends) exchange() tries. The others seldom win.
constexpr size_t bendsTried = 4;
constexpr int mostExchanges = 8;

/// A change to one edge. Normally its ends move to `newFrom` and `newTo`, and merge if those are equal. If
/// `bends` is set, the ends stay and a corner is added between them at `newFrom`.
struct Change {
    Vec2 from;
    Vec2 to;
    Vec2 newFrom;
    Vec2 newTo;
    bool bends = false;
};

struct PricedCorner {
    Vec2 at;
    /// The cached cost of the edge from this corner to the next. `pricedTo` is where the next corner was when
    /// the cost was computed, so that a stale cost can be detected.
    double edgeCost = 0;
    std::optional<Vec2> pricedTo;
    bool isNewEdge = false;
};

struct PricedRings {
    std::vector<std::vector<PricedCorner>> loops;
    double cost = forbidden;
    int count = 0;

    std::vector<Ring> rings() const
    {
        std::vector<Ring> all;
        for (const std::vector<PricedCorner> &loop : loops)
            std::ranges::transform(loop, std::back_inserter(all.emplace_back()), &PricedCorner::at);
        return all;
    }
};

class SymmetricSearch
{
public:
    SymmetricSearch(const Mirrors &mirrors, const FitCost &cost, const FitGoal &goal, Progress progress)
        : m_mirrors(mirrors), m_cost(cost), m_goal(goal), m_progress(std::move(progress))
    {
    }

    PricedRings figureOf(const std::vector<Ring> &rings) const
    {
        PricedRings figure;
        for (const Ring &ring : rings) {
            figure.loops.emplace_back();
            for (const Vec2 point : ring)
                figure.loops.back().push_back({point});
        }
        price(figure);
        return figure;
    }

    /// Returns the score to minimise: the outlines' cost plus a fixed price for each corner. It is
    /// `forbidden` if they exceed the vertex budget.
    double worth(const PricedRings &figure) const
    {
        return figure.count > m_goal.budget || figure.count == 0 ? forbidden
                                                                 : figure.cost + figure.count * m_goal.price;
    }

    /// Merges corners and drops rings until the vertex budget is met. After that, it keeps going while each
    /// step costs fewer wrong pixels than a corner is worth.
    void reduce(PricedRings &figure) const
    {
        while (!m_progress.isCancelled()) {
            const bool forced = figure.count > m_goal.budget;
            const auto [less, place] = cheapestReduction(figure, forced);
            if (less.cost == forbidden)
                return;
            figure = less;
            relax(figure, place);
        }
    }

    /// Moves corners to the positions where the fit's cost is lowest. If `near` is given, only the corners of
    /// the edges that touch that point are moved.
    void relax(PricedRings &figure, std::optional<Vec2> near = {}) const
    {
        for (size_t loop = 0; loop < figure.loops.size(); ++loop) {
            for (size_t i = 0; i < figure.loops[loop].size(); ++i) {
                const Stretch edge = stretchAt(figure, loop, i);
                if (near ? edge.from == *near || edge.to == *near : leadsItsImages(edge))
                    relaxEdge(figure, loop, i, near ? 0.25 : 1.0 / 16);
            }
        }
    }

    /// Adds a corner, and removes the least useful corners if that exceeds the budget. Keeps the result and
    /// returns true if it is better.
    bool exchange(PricedRings &figure) const
    {
        std::vector<std::pair<PricedRings, Vec2>> bends;
        forEachLeadingEdge(figure, [&](const Stretch &edge, size_t) {
            std::pair<PricedRings, Vec2> best;
            const Vec2 along = edge.to - edge.from;
            for (const double share : {0.25, 0.5, 0.75}) {
                for (const double aside : {0.05, -0.05, 0.2, -0.2}) {
                    const Vec2 at =
                        placed(edge.from + along * share + along.perpendicular() * aside, edge.from, edge.to);
                    if (improves(figure, {edge.from, edge.to, at, at, true}, best.first))
                        best.second = at;
                }
            }
            if (best.first.cost < forbidden)
                bends.push_back(best);
        });
        std::ranges::stable_sort(bends, {}, [](const auto &bend) { return bend.first.cost; });
        bends.resize(std::min(bends.size(), bendsTried));
        for (auto &[tried, place] : bends) {
            relax(tried, place);
            reduce(tried);
            if (worth(tried) < worth(figure) - 0.25) {
                figure = tried;
                return true;
            }
        }
        return false;
    }

private:
    /// An edge with the corners before and after it.
    struct Stretch {
        Vec2 before;
        Vec2 from;
        Vec2 to;
        Vec2 after;
    };

    static Stretch stretchAt(const PricedRings &figure, size_t loop, size_t edge)
    {
        const std::vector<PricedCorner> &corners = figure.loops[loop];
        const auto at = [&](size_t offset) { return corners[(edge + offset) % corners.size()].at; };
        return {at(corners.size() - 1), at(0), at(1), at(2)};
    }

    /// True for exactly one edge in each set of edges that are mirror images of each other.
    bool leadsItsImages(const Stretch &edge) const
    {
        const Vec2 twiceMiddle = edge.from + edge.to;
        return (!m_mirrors.leftRight || twiceMiddle.x <= m_mirrors.size.x)
               && (!m_mirrors.upDown || twiceMiddle.y <= m_mirrors.size.y);
    }

    template <typename Visit>
    void forEachLeadingEdge(const PricedRings &figure, Visit visit) const
    {
        for (size_t loop = 0; loop < figure.loops.size(); ++loop) {
            for (size_t i = 0; i < figure.loops[loop].size(); ++i) {
                if (const Stretch edge = stretchAt(figure, loop, i); leadsItsImages(edge))
                    visit(edge, loop);
            }
        }
    }

    /// The position for a corner that replaces `one` and `other`. If those two mirror each other, it is put
    /// on their mirror axis.
    Vec2 placed(Vec2 point, Vec2 one, Vec2 other) const
    {
        if (m_mirrors.leftRight && one.y == other.y && one.x + other.x == m_mirrors.size.x)
            point.x = m_mirrors.size.x / 2;
        if (m_mirrors.upDown && one.x == other.x && one.y + other.y == m_mirrors.size.y)
            point.y = m_mirrors.size.y / 2;
        return m_goal.placed(point);
    }

    void price(PricedRings &figure) const
    {
        figure.cost = 0;
        figure.count = 0;
        for (std::vector<PricedCorner> &corners : figure.loops) {
            figure.count += static_cast<int>(corners.size());
            Vec2 before = corners.back().at;
            for (size_t i = 0; i < corners.size(); ++i) {
                PricedCorner &corner = corners[i];
                const Vec2 next = corners[i + 1 < corners.size() ? i + 1 : 0].at;
                corner.isNewEdge = corner.pricedTo != next;
                if (corner.isNewEdge)
                    corner = {corner.at, m_cost.ofEdge(corner.at, next), next, true};
                figure.cost += corner.edgeCost + FitCost::ofCorner(before, corner.at, next);
                before = corner.at;
            }
        }
    }

    /// Appends `corner` to `corners`, moved or followed by a new corner if one of `images` affects it.
    /// `images` holds a change and its mirror images, and `next` is the position of the following corner.
    static void appendChanged(std::vector<PricedCorner> &corners, const PricedCorner &corner, Vec2 next,
                              std::span<const Change> images)
    {
        const auto append = [&](const PricedCorner &added) {
            if (corners.empty() || corners.back().at != added.at)
                corners.push_back(added);
        };
        for (const Change &change : images) {
            if (corner.at != change.from && corner.at != change.to)
                continue;
            if (!change.bends) {
                const Vec2 place = corner.at == change.from ? change.newFrom : change.newTo;
                append(place == corner.at ? corner : PricedCorner{place});
                return;
            }
            if (next == change.from || next == change.to) {
                append(corner);
                append({change.newFrom});
                return;
            }
        }
        append(corner);
    }

    /// Applies the change to `figure`, and stores the result in `best` if it is valid and costs less than
    /// `best`. `figure` and `best` may be the same object.
    bool improves(const PricedRings &figure, const Change &change, PricedRings &best) const
    {
        std::array<Change, 4> images;
        for (int i = 0; i < m_mirrors.imageCount(); ++i)
            images.at(i) = {m_mirrors.image(change.from, i), m_mirrors.image(change.to, i),
                            m_mirrors.image(change.newFrom, i), m_mirrors.image(change.newTo, i),
                            change.bends};
        m_trial.loops.resize(figure.loops.size());
        for (size_t loop = 0; loop < figure.loops.size(); ++loop) {
            const std::vector<PricedCorner> &old = figure.loops[loop];
            std::vector<PricedCorner> &corners = m_trial.loops[loop];
            corners.clear();
            for (size_t i = 0; i < old.size(); ++i)
                appendChanged(corners, old[i], old[i + 1 < old.size() ? i + 1 : 0].at,
                              std::span(images).first(m_mirrors.imageCount()));
            if (corners.front().at == corners.back().at)
                corners.pop_back();
            if (corners.size() < 3)
                return false;
        }
        price(m_trial);
        const bool mayAdd = change.bends || change.newFrom == change.newTo;
        if (!(m_trial.cost < std::min(best.cost - 1e-3, figure.cost + FitCost::ruinous / 4))
            || (m_trial.count != figure.count) != mayAdd || !isValid(m_trial, figure))
            return false;
        best = m_trial;
        return true;
    }

    bool isValid(const PricedRings &changed, const PricedRings &original) const
    {
        const std::vector<Ring> rings = changed.rings();
        const std::vector<Ring> old = original.rings();
        for (size_t loop = 0; loop < rings.size(); ++loop) {
            bool touched = false;
            for (size_t i = 0; i < rings[loop].size(); ++i) {
                const Stretch edge = stretchAt(changed, loop, i);
                const auto isClear = [&](const Ring &ring) {
                    return edgeKeepsClear(edge.from, edge.to, ring);
                };
                const bool isNew = changed.loops[loop][i].isNewEdge;
                touched = touched || isNew;
                if ((m_goal.convex && cross(edge.from - edge.before, edge.to - edge.from) <= 0)
                    || (isNew && !std::ranges::all_of(rings, isClear)))
                    return false;
            }
            if (touched && !nestsAlike(rings, old, loop))
                return false;
        }
        return m_mirrors.holdFor(rings);
    }

    static bool nestsAlike(const std::vector<Ring> &rings, const std::vector<Ring> &old, size_t loop)
    {
        for (size_t other = 0; other < rings.size(); ++other) {
            if (other != loop
                && ringContains(rings[loop], rings[other][0]) != ringContains(old[loop], old[other][0]))
                return false;
        }
        return signedArea(rings[loop]) * signedArea(old[loop]) > 0;
    }

    void relaxEdge(PricedRings &figure, size_t loop, size_t index, double finest) const
    {
        constexpr int mostMovesAtStep = 4;
        const Stretch start = stretchAt(figure, loop, index);
        double step = std::ldexp(1.0, std::ilogb(std::max(0.5, (start.to - start.from).length() / 8)));
        for (int moves = 0; step >= finest;) {
            const Stretch edge = stretchAt(figure, loop, index);
            const Vec2 in = (edge.from - edge.before).normalized();
            const Vec2 along = (edge.to - edge.from).normalized();
            const Vec2 out = (edge.after - edge.to).normalized();
            const auto helps = [&](const std::pair<Vec2, Vec2> &move) {
                return std::ranges::any_of(std::array{step, -step}, [&](double by) {
                    const Change change{edge.from, edge.to,
                                        placed(edge.from + move.first * by, edge.from, edge.from),
                                        placed(edge.to + move.second * by, edge.to, edge.to)};
                    return change.newFrom != change.newTo && improves(figure, change, figure);
                });
            };
            const std::array<std::pair<Vec2, Vec2>, 6> tried{
                {{in, {}}, {along, {}}, {{}, along}, {{}, out}, {in, -out}, {in, out}}};
            if (std::ranges::none_of(tried, helps) || ++moves == mostMovesAtStep) {
                step /= 2;
                moves = 0;
            }
        }
    }

    /// Returns the outlines without ring `loop` and its mirror images. Those rings cannot be removed if one
    /// of them contains another ring.
    PricedRings without(const PricedRings &figure, size_t loop) const
    {
        const std::vector<Ring> rings = figure.rings();
        std::vector<Ring> kept;
        for (const Ring &ring : rings) {
            bool isImage = false;
            for (int i = 0; i < m_mirrors.imageCount(); ++i)
                isImage = isImage || std::ranges::count(ring, m_mirrors.image(rings[loop][0], i)) > 0;
            if (!isImage && ringContains(rings[loop], ring[0]))
                return {};
            if (!isImage)
                kept.push_back(ring);
        }
        return kept.empty() ? PricedRings() : figureOf(kept);
    }

    /// Finds the merge or ring removal that adds the least cost per corner saved. Returns the resulting rings
    /// and the position of the change.
    std::pair<PricedRings, Vec2> cheapestReduction(const PricedRings &figure, bool forced) const
    {
        std::pair<PricedRings, Vec2> best;
        double lowest = FitCost::ruinous / 8;
        const std::vector<Ring> rings = figure.rings();
        const auto consider = [&](const PricedRings &less, Vec2 place, size_t loop) {
            // When reducing to the vertex budget, give no credit for removing more corners than the budget
            // requires.
            const int saved = std::min(figure.count - less.count,
                                       forced ? std::max(figure.count - m_goal.budget, 2) : INT_MAX);
            const double each = (less.cost - figure.cost) / saved;
            if (each < lowest && (forced || m_goal.isWorth(each, signedArea(rings[loop])))) {
                lowest = each;
                best = {less, place};
            }
        };
        size_t lastLoop = rings.size();
        forEachLeadingEdge(figure, [&](const Stretch &edge, size_t loop) {
            const Vec2 entering = edge.from - edge.before;
            const double turn = cross(entering, edge.after - edge.to);
            const double reach = turn == 0 ? 0 : cross(edge.to - edge.from, edge.after - edge.to) / turn;
            const Vec2 meeting = edge.from + entering * std::clamp(reach, -1.0, 8.0);
            for (const Vec2 point : {edge.from, edge.to, (edge.from + edge.to) / 2, meeting}) {
                const Vec2 at = placed(point, edge.from, edge.to);
                PricedRings less;
                less.cost = figure.cost + lowest * 2 * m_mirrors.imageCount() + 1;
                if (improves(figure, {edge.from, edge.to, at, at}, less))
                    consider(less, at, loop);
            }
            if (forced && std::exchange(lastLoop, loop) != loop)
                consider(without(figure, loop), edge.from, loop);
        });
        return best;
    }

    Mirrors m_mirrors;
    const FitCost &m_cost;
    const FitGoal &m_goal;
    Progress m_progress;
    /// A scratch buffer, kept between trials to avoid allocations.
    mutable PricedRings m_trial;
};

} // namespace

std::vector<Loop> symmetricLoops(const std::vector<Loop> &loops, const Mirrors &mirrors, FitCost &cost,
                                 const FitGoal &goal, const Progress &progress)
{
    const std::vector<Ring> rings = ringsOf(loops);
    const double areaShare = cost.areaShare();
    cost.setAreaShare(0.2);
    const SymmetricSearch search(mirrors, cost, goal, progress);
    PricedRings best;
    std::vector<std::pair<int, double>> seen;
    for (int kept = 0; kept < mirrors.imageCount(); ++kept) {
        std::vector<Ring> half = mirrored(rings, mirrors, kept);
        if (goal.convex && !half.empty())
            half = {convexHull(half.front())};
        PricedRings figure = search.figureOf(half);
        const std::pair key(figure.count, figure.cost);
        if (half.empty() || figure.cost == forbidden || std::ranges::count(seen, key) > 0)
            continue;
        seen.push_back(key);
        if (!goal.tolerance
            && figure.count <= (figure.count > goal.budget ? mostSearched : 2 * mostExchanged))
            search.reduce(figure);
        if (search.worth(figure) < search.worth(best))
            best = figure;
    }
    if (!goal.tolerance && best.count > 0 && best.count <= mostExchanged) {
        search.relax(best);
        int exchanges = 0;
        while (exchanges < mostExchanges && search.exchange(best))
            ++exchanges;
        if (exchanges > 0)
            search.relax(best);
    }
    cost.setAreaShare(areaShare);
    return nestedLoops(best.rings());
}

} // namespace hitlab
