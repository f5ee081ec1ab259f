// Traces the pixel outline, straightens its slopes and removes corners. The remaining corners are then moved
// to minimise the wrong pixels and to follow the art's straight edges (see Guides). If the vertex budget
// would drop islands, the search also starts from outlines that join them, and keeps the best result
// (multi-start local search). Finally, the fit of symmetric art is made symmetric.

#include "core/fit/fit_polygons.h"

#include "core/fit/fit_score.h"
#include "core/fit/level.h"
#include "core/fit/refining.h"
#include "core/fit/symmetric_search.h"
#include "core/fit/thinning.h"
#include "core/geometry/enclosing.h"
#include "core/mask/morphology.h"
#include "core/mask/silhouette.h"

namespace hitlab {
namespace {

/// Outlines with more corners than this skip refineLoops(). It takes quadratic time, and gains little on such
/// outlines.
constexpr int mostRefined = 600;
/// Without a vertex budget, outlines with more corners than this skip refineLoops().
constexpr int mostRefinedFreely = 140;
/// Before refineLoops(), an outline is reduced to 1.5 times the vertex budget plus this many corners. The
/// surplus lets refineLoops() choose which corners to keep.
constexpr int spareCorners = 16;
/// An exact outline with at most this many corners is not simplified, unless the options ask for it.
constexpr int shortOutline = 12;

/// Even if the vertex budget has room for it, a corner is removed unless it lowers the fit's cost by at least
/// this much. The unit is wrong pixels.
constexpr double budgetPrice = 0.05;
/// The least that a corner must improve the fit to be kept, as a share of its ring's area. It applies when
/// there is no vertex budget. With this value, a circle ends up with about 15 corners.
constexpr double visibleShare = 0.0015;
/// Like `visibleShare`, for Detail::Coarse. It gives a disc about 11 corners, and a figure with limbs about
/// 20.
constexpr double coarseShare = 0.004;
/// A corner that corrects this many wrong pixels is always kept. The value is about what each corner of a 5 x
/// 5 px bump corrects, and a player notices such a bump however large the art is.
constexpr double visiblePrice = 12;

/// Art that is at least this many pixels wide or tall is fitted as a game level: its share of wrong pixels
/// must also stay within `levelWrongShare`.
constexpr int sceneryLength = 512;

/// Islands and holes under 2 x 2 px are ignored as dust, unless there are too many. Their total area may be
/// at most `dustShare` of a sprite's area, or `sceneryDustShare` of a level's.
constexpr double dustArea = 3.5;
constexpr double dustShare = 0.03;
constexpr double sceneryDustShare = 0.002;

/// With a vertex budget, making a fit symmetric can make it less accurate. The symmetric fit is rejected if
/// its wrong pixels exceed twice those of the original fit plus this share of the art's pixels.
constexpr double symmetryWrongShare = 0.1;
/// Art that fills this much of its box may be a rectangle with worn corners.
constexpr double boxFill = 0.85;

std::vector<Shape> shapesOf(const std::vector<Polygon> &polygons)
{
    return {polygons.begin(), polygons.end()};
}

/// True if every corner of the rings in `some` is within `tolerance` of an edge in `others`.
bool staysNear(const std::vector<Ring> &some, const std::vector<Ring> &others, double tolerance)
{
    // Index the edges of `others` by the horizontal bands that they pass through or next to, so that each
    // corner is compared only with nearby edges.
    std::map<int, std::vector<std::pair<Vec2, Vec2>>> rows;
    const int rowHeight = 1 + static_cast<int>(std::min(tolerance, 1e6));
    const auto rowOf = [&](Vec2 point) { return point.pixel().y() / rowHeight; };
    for (const Ring &ring : others) {
        forEachEdge(ring, [&](Vec2 a, Vec2 b) {
            for (int row = std::min(rowOf(a), rowOf(b)) - 1; row <= std::max(rowOf(a), rowOf(b)) + 1; ++row)
                rows[row].emplace_back(a, b);
        });
    }
    const auto isNear = [&](Vec2 point) {
        return std::ranges::any_of(rows[rowOf(point)], [&](const std::pair<Vec2, Vec2> &edge) {
            return distanceToSegment(point, edge.first, edge.second) <= tolerance;
        });
    };
    return std::ranges::all_of(some, [&](const Ring &ring) { return std::ranges::all_of(ring, isNear); });
}

/// The traced outline, prepared as the starting point of a search.
struct Outline {
    std::vector<Loop> loops;
    std::vector<Ramp> ramps;
    /// True if no pixel staircase was straightened.
    bool isExact = true;
    Mirrors mirrors;
    bool isScenery;

    Outline(const BitMask &mask, const Cell &cell, const FitOptions &options, Detail detail)
        : loops(traceLoops(mask, options.cover || detail == Detail::Coarse ? Connectivity::Eight
                                                                           : Connectivity::Four)),
          mirrors(Mirrors::of(mask)), isScenery(detail == Detail::Visible
                                                && (std::max(mask.width(), mask.height()) >= sceneryLength
                                                    || looksLikeLevel(mask.size(), loops, cell)))
    {
        const int traced = cornerCount(loops);
        const double mayMove = options.cover ? 0 : options.tolerance.value_or(1);
        if (mayMove >= 1)
            ramps = straightenRamps(loops, cell);
        if (mayMove >= 0.5 && options.shape != FitShape::Hull)
            straightenDiagonals(loops, cell);
        isExact = cornerCount(loops) == traced;
    }

    void dropDust(const BitMask &mask, const Cell &cell, bool cover)
    {
        const auto isDust = [&](const Loop &loop) {
            const double area = signedArea(*loop.traced);
            bool onBorder = false;
            forEachEdge(*loop.traced, [&](Vec2 a, Vec2 b) { onBorder = onBorder || cell.hasOnBorder(a, b); });
            return std::abs(area) < dustArea && !onBorder && (area < 0 || !cover);
        };
        if (static_cast<double>(std::ranges::count_if(loops, isDust)) * dustArea
            <= (isScenery ? sceneryDustShare : dustShare) * static_cast<double>(mask.count()))
            std::erase_if(loops, isDust);
    }

    Ring hull() const
    {
        Ring points;
        for (const Loop &loop : loops)
            std::ranges::transform(loop.corners, std::back_inserter(points), &Corner::at);
        return convexHull(points);
    }
};

class PolygonSearch
{
public:
    /// The mask and the outline must outlive the search.
    PolygonSearch(const BitMask &mask, const Outline &outline, const Cell &cell, const FitOptions &options,
                  Progress progress)
        : m_mask(mask), m_outline(outline), m_cell(cell), m_cost(mask, options.cover),
          m_mirrors(outline.mirrors), m_progress(std::move(progress))
    {
        m_goal.convex = options.shape == FitShape::Hull;
        m_goal.budget = options.vertices.value_or(INT_MAX);
        m_goal.price = budgetPrice;
        m_goal.exchanges = !m_mirrors.any();
        // Keep the corners inside the art's box. The exception is a triangle that must cover the art, which
        // needs more room.
        if (!options.cover || m_goal.budget > 3)
            m_goal.bounds = Box::of(IntRect::of(mask.size()));
    }

    /// Fits with the fewest corners that keep the outline within the tolerance.
    std::vector<Loop> withinTolerance(const std::vector<Loop> &start, double tolerance)
    {
        useGuides(Guides::Hold::Firm);
        std::vector<Ring> traced(start.size());
        std::ranges::transform(start, traced.begin(), [](const Loop &loop) { return *loop.traced; });
        std::vector<Loop> first;
        // Mirroring can push the outline past the tolerance near the mirror axis, so retry with tighter
        // tolerances.
        for (const double share : {1.0, 0.75, 0.5}) {
            const FitGoal goal{.price = Guides::firmPrice,
                               .tolerance = tolerance * share,
                               .convex = m_goal.convex,
                               .bounds = Box::of(IntRect::of(m_mask.size()))};
            std::vector<Loop> loops = thinLoops(start, m_cost, goal, m_progress);
            if (cornerCount(loops) <= mostRefined)
                loops = refineLoops(loops, m_cost, goal, m_progress);
            if (m_mirrors.holdFor(ringsOf(loops)))
                return loops;
            std::vector<Loop> even = symmetricLoops(loops, m_mirrors, m_cost, goal, m_progress);
            if (const std::vector<Ring> rings = ringsOf(even);
                staysNear(traced, rings, tolerance) && staysNear(rings, traced, tolerance))
                return even;
            if (first.empty())
                first = loops;
        }
        return first;
    }

    /// Fits without a vertex budget: keeps each corner that corrects enough wrong pixels for this level of
    /// detail.
    std::vector<Loop> withDetail(const std::vector<Loop> &start, Detail detail)
    {
        useGuides(Guides::Hold::Firm);
        const auto solid = static_cast<double>(m_mask.count());
        m_goal.ringShare = detail == Detail::Coarse ? coarseShare : visibleShare;
        m_goal.price = std::max(FitGoal::leastPrice, m_goal.ringShare * solid);
        if (detail == Detail::Visible)
            m_goal.price = std::min(m_goal.price, visiblePrice);

        while (true) {
            // Let thinLoops() remove only corners that are clearly useless. refineLoops() can also move
            // corners, so it is the better judge of borderline ones.
            FitGoal roomy = m_goal;
            roomy.price /= 4;
            roomy.ringShare /= 4;
            std::vector<Loop> loops = thinLoops(start, m_cost, roomy, m_progress);
            if (cornerCount(loops) > mostRefinedFreely)
                loops = thinLoops(loops, m_cost, m_goal, m_progress);
            if (cornerCount(loops) <= mostRefinedFreely)
                loops = refineLoops(loops, m_cost, m_goal, m_progress);
            loops = madeSymmetric(loops);
            if (!m_outline.isScenery || m_goal.price < budgetPrice || m_progress.isCancelled()
                || wrongOf(loops) <= levelWrongShare * solid)
                return loops;
            m_goal.price /= 4;
            m_goal.ringShare /= 4;
        }
    }

    /// Fits within the vertex budget. It tries several starting outlines and keeps the best result.
    std::vector<Loop> withinBudget(const std::vector<Loop> &start, Detail detail)
    {
        useGuides(detail == Detail::Coarse ? Guides::Hold::Firm : Guides::Hold::Yielding);
        tryFrom(start);
        tryJoining(start);
        const bool isShort = m_goal.budget <= 8;
        if (m_best.empty() || (isPoor() && isShort && !m_goal.convex))
            tryFrom({Loop::of(enclose(m_mask).hull)});
        const IntRect box = IntRect::of(m_mask.size());
        if (m_best.empty()
            || (m_goal.budget == 4
                && static_cast<double>(m_mask.count()) >= boxFill * static_cast<double>(box.area())))
            tryFromOutside(Box::of(box).corners());
        return madeSymmetric(m_best);
    }

private:
    void useGuides(Guides::Hold hold) { m_cost.setGuides({m_outline.loops, m_outline.ramps, m_cell, hold}); }

    double wrongOf(const std::vector<Loop> &loops) const
    {
        return static_cast<double>(scoreFit(m_mask, shapesOf(polygonsOf(loops))).wrong());
    }

    bool isPoor() const { return m_best.empty() || m_bestWrong * 25 > static_cast<double>(m_mask.count()); }

    /// Reduces the loops to the vertex budget, and keeps the result if it is the best so far.
    void tryFrom(const std::vector<Loop> &start)
    {
        const int roomy = m_goal.budget > mostRefined
                              ? m_goal.budget
                              : std::min(m_goal.budget * 3 / 2 + spareCorners, mostRefined);
        std::vector<Loop> loops =
            thinLoops(start, m_cost, {.budget = roomy, .price = budgetPrice / 4}, m_progress);
        if (cornerCount(loops) <= mostRefined)
            loops = refineLoops(loops, m_cost, m_goal, m_progress);
        // If refineLoops() left too many corners, remove more with thinLoops(). It can go further because it
        // allows very thin slivers.
        if (cornerCount(loops) > m_goal.budget)
            loops = thinLoops(loops, m_cost, {.budget = m_goal.budget}, m_progress);
        if (cornerCount(loops) <= m_goal.budget)
            keepIfBest(loops);
    }

    void keepIfBest(const std::vector<Loop> &loops)
    {
        const double wrong = wrongOf(loops);
        const Guides &guides = m_cost.guides();
        if (m_best.empty() || wrong - guides.rewardOf(loops) < m_bestWrong - guides.rewardOf(m_best)) {
            m_best = loops;
            m_bestWrong = wrong;
        }
    }

    /// Retries the fit from outlines that join nearby islands. That helps when the vertex budget made the fit
    /// drop islands, or left each island too few corners.
    void tryJoining(const std::vector<Loop> &start)
    {
        const auto outlines =
            std::ranges::count_if(start, [](const Loop &loop) { return signedArea(*loop.traced) > 0; });
        const int longest = std::max(m_mask.width(), m_mask.height());
        size_t rings = start.size();
        for (int radius = std::max(1, longest / 100);
             outlines * 6 > m_goal.budget && rings > 1 && radius < longest && isPoor(); radius *= 3) {
            const std::vector<Loop> joined = traceLoops(closed(m_mask, radius), Connectivity::Eight);
            if (std::exchange(rings, joined.size()) > joined.size())
                tryFrom(joined);
        }
    }

    /// Retries the fit from the art's bounding box, or from triangles around that box. These outlines have so
    /// few corners that one of them suits any vertex budget.
    void tryFromOutside(const Ring &box)
    {
        if (m_goal.bounds) {
            tryFrom({Loop::of(box)});
            return;
        }
        for (size_t i = 0; i < 4; ++i) {
            const Vec2 along = box[(i + 1) % 4] - box[i];
            const Vec2 inward = box[(i + 3) % 4] - box[i];
            tryFrom({Loop::of({box[i], box[i] + along * 2, box[i] + inward * 2})});
            tryFrom({Loop::of({box[i] - along / 2, box[i] + along * 1.5, box[i] + along / 2 + inward * 2})});
        }
    }

    /// Makes the loops symmetric about all of the art's mirror axes, or failing that about one. If that fails
    /// too, it returns them unchanged.
    std::vector<Loop> madeSymmetric(const std::vector<Loop> &loops)
    {
        std::vector<Mirrors> choices{m_mirrors};
        if (m_mirrors.leftRight && m_mirrors.upDown)
            choices.insert(choices.end(), {{m_mirrors.size, true, false}, {m_mirrors.size, false, true}});
        if (!m_mirrors.any())
            return loops;
        const double allowed = 2 * wrongOf(loops) + symmetryWrongShare * static_cast<double>(m_mask.count());
        for (const Mirrors &mirrors : choices) {
            // Mirroring half of a lopsided fit may exceed the vertex budget, so also try starting from the
            // art's bounding box.
            for (const std::vector<Loop> &start :
                 {loops, {Loop::of(Box::between({}, m_mirrors.size).corners())}}) {
                std::vector<Loop> even = symmetricLoops(start, mirrors, m_cost, m_goal, m_progress);
                if (!even.empty() && wrongOf(even) <= allowed)
                    return even;
                if (m_goal.budget > shortOutline)
                    break;
            }
        }
        return loops;
    }

    const BitMask &m_mask;
    const Outline &m_outline;
    Cell m_cell;
    FitCost m_cost;
    Mirrors m_mirrors;
    FitGoal m_goal;
    Progress m_progress;
    std::vector<Loop> m_best;
    double m_bestWrong = 0;
};

} // namespace

std::vector<Polygon> fitPolygons(const BitMask &mask, const Cell &cell, const FitOptions &options,
                                 const Progress &progress, Detail detail)
{
    // Use the exact outline for a tolerance under 0.25 px. traceLoops() nudges some corners, which could
    // exceed such a tolerance.
    const bool wantsExact = options.tolerance.value_or(1) < 0.25;
    const int allowed = options.vertices.value_or(wantsExact ? INT_MAX : shortOutline);
    Outline outline(mask, cell, options, detail);
    if ((wantsExact || !options.tolerance) && outline.isExact && cornerCount(outline.loops) <= allowed)
        return exactOutline(mask);
    if (!options.vertices && !options.tolerance)
        outline.dropDust(mask, cell, options.cover);

    PolygonSearch search(mask, outline, cell, options, progress);
    if (!wantsExact && options.tolerance) {
        const std::vector<Loop> loops = search.withinTolerance(outline.loops, *options.tolerance);
        if (cornerCount(loops) <= options.vertices.value_or(INT_MAX))
            return polygonsOf(loops);
    }
    return polygonsOf(options.vertices ? search.withinBudget(outline.loops, detail)
                                       : search.withDetail(outline.loops, detail));
}

Polygon fitHull(const BitMask &mask, const Cell &cell, const FitOptions &options, const Progress &progress,
                Detail detail)
{
    Outline outline(mask, cell, options, detail);
    Polygon hull{outline.ramps.empty() ? enclose(mask).hull : outline.hull()};
    const int allowed = options.vertices.value_or(INT_MAX);
    if (detail == Detail::Visible && options.tolerance.value_or(0) == 0 && vertexCount(hull) <= allowed)
        return hull;

    // Fit to a mask in which the whole convex hull is solid, so that hollows in the art do not pull the
    // outline inward. Detail::Coarse does not need this, because it is used for art without hollows.
    BitMask filled = mask;
    if (!options.cover && detail == Detail::Visible)
        RunSet::coveredBy(shapesOf({hull})).paint(filled, true);
    outline.loops = {Loop::of(hull.outline)};
    PolygonSearch search(filled, outline, cell, options, progress);
    if (options.tolerance.value_or(0) > 0) {
        const std::vector<Loop> near = search.withinTolerance(outline.loops, *options.tolerance);
        if (cornerCount(near) <= allowed)
            return polygonsOf(near).front();
    }
    const std::vector<Loop> loops = options.vertices ? search.withinBudget(outline.loops, detail)
                                                     : search.withDetail(outline.loops, detail);
    return loops.empty() ? hull : polygonsOf(loops).front();
}

} // namespace hitlab
