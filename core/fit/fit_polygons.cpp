// Trace the pixel outline, thin it out, then refine what is left against the count of wrong pixels.
// When the budget costs islands, it also starts from outlines that join them, and keeps the best.

#include "core/fit/fit_polygons.h"

#include "core/fit/fit_score.h"
#include "core/fit/refining.h"
#include "core/fit/thinning.h"
#include "core/mask/morphology.h"
#include "core/mask/silhouette.h"

namespace hitlab {
namespace {

/// Refining takes time with the square of the corners, and with this many it has little left to gain.
constexpr int mostRefined = 600;
constexpr int automaticBudget = 64;
/// An exact outline this short is left as it is when nothing else is asked for.
constexpr int shortOutline = 12;

std::vector<Shape> shapesOf(const std::vector<Polygon> &polygons)
{
    return {polygons.begin(), polygons.end()};
}

class PolygonSearch
{
public:
    PolygonSearch(const BitMask &mask, const FitOptions &options, Progress progress)
        : m_mask(mask), m_cost(mask, options.cover), m_progress(std::move(progress))
    {
        m_goal.convex = options.shape == FitShape::Hull;
        m_goal.budget = options.vertices.value_or(automaticBudget);
        // A corner must at least mend part of a pixel; left to us, a visible share of the sprite.
        m_goal.price = options.vertices ? 0.05 : std::max(1.25, 0.0015 * static_cast<double>(mask.count()));
    }

    /// As few corners as stay within the tolerance.
    std::vector<Loop> withinTolerance(const std::vector<Loop> &traced, double tolerance)
    {
        const FitGoal goal{.price = forbidden, .tolerance = tolerance, .convex = m_goal.convex};
        const std::vector<Loop> thinned = thinLoops(traced, m_cost, goal, m_progress);
        return cornerCount(thinned) <= mostRefined ? refineLoops(thinned, m_cost, goal, m_progress) : thinned;
    }

    /// Takes the loops to the budget, and keeps them if they are the best so far.
    void tryFrom(const std::vector<Loop> &start)
    {
        const int roomy =
            m_goal.budget > mostRefined ? m_goal.budget : std::min(2 * m_goal.budget + 16, mostRefined);
        std::vector<Loop> loops = thinLoops(
            start, m_cost, {.budget = roomy, .price = std::min(m_goal.price / 4, 0.05)}, m_progress);
        if (cornerCount(loops) <= mostRefined)
            loops = refineLoops(loops, m_cost, m_goal, m_progress);
        // Thinning may make the slivers that refining refuses, and so gets further.
        if (cornerCount(loops) > m_goal.budget)
            loops = thinLoops(loops, m_cost, {.budget = m_goal.budget}, m_progress);
        if (cornerCount(loops) > m_goal.budget)
            return;

        std::vector<Polygon> polygons = polygonsOf(loops);
        const qint64 wrong = scoreFit(m_mask, shapesOf(polygons)).wrong();
        if (m_best.empty() || wrong < m_fewestWrong) {
            m_best = std::move(polygons);
            m_fewestWrong = wrong;
        }
    }

    /// A box or a triangle around everything is within any budget.
    void tryFromOutside()
    {
        const Ring box = Box::of(IntRect::of(m_mask.size())).corners();
        if (m_goal.budget >= 4) {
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

    const std::vector<Polygon> &best() const { return m_best; }
    qint64 fewestWrong() const { return m_fewestWrong; }
    int budget() const { return m_goal.budget; }

private:
    const BitMask &m_mask;
    FitCost m_cost;
    FitGoal m_goal;
    Progress m_progress;
    std::vector<Polygon> m_best;
    qint64 m_fewestWrong = 0;
};

} // namespace

std::vector<Polygon> fitPolygons(const BitMask &mask, const FitOptions &options, const Progress &progress)
{
    // The corners that traceLoops() moves would be off by more than so small a tolerance.
    const bool wantsExact = options.tolerance.value_or(1) < 0.25;
    const int allowed = options.vertices.value_or(wantsExact ? INT_MAX : shortOutline);
    const Connectivity connectivity = options.cover ? Connectivity::Eight : Connectivity::Four;
    const std::vector<Loop> traced = traceLoops(mask, connectivity);
    if ((wantsExact || !options.tolerance) && cornerCount(traced) <= allowed)
        return exactOutline(mask);

    PolygonSearch search(mask, options, progress);
    if (!wantsExact && options.tolerance) {
        const std::vector<Loop> loops = search.withinTolerance(traced, *options.tolerance);
        if (cornerCount(loops) <= options.vertices.value_or(INT_MAX))
            return polygonsOf(loops);
    }

    search.tryFrom(traced);
    // Joining helps where parts were given up, or where each has too few corners to do well.
    const auto outlines =
        std::ranges::count_if(traced, [](const Loop &loop) { return signedArea(*loop.traced) > 0; });
    const auto isPoor = [&] { return search.best().empty() || search.fewestWrong() * 25 > mask.count(); };
    const int longest = std::max(mask.width(), mask.height());
    size_t rings = traced.size();
    for (int radius = std::max(1, longest / 100);
         outlines * 6 > search.budget() && rings > 1 && radius < longest && isPoor(); radius *= 3) {
        const std::vector<Loop> joined = traceLoops(closed(mask, radius), Connectivity::Eight);
        if (std::exchange(rings, joined.size()) > joined.size())
            search.tryFrom(joined);
    }
    if (search.best().empty() || (isPoor() && search.budget() <= 8))
        search.tryFrom({Loop::of(enclose(mask).hull)});
    if (search.best().empty())
        search.tryFromOutside();
    return search.best();
}

Polygon fitHull(const BitMask &mask, const FitOptions &options, const Progress &progress)
{
    Polygon hull{enclose(mask).hull};
    const int allowed = options.vertices.value_or(INT_MAX);
    if (options.tolerance.value_or(0) == 0 && vertexCount(hull) <= allowed)
        return hull;

    // It is to stand for the hull, not for the pixels: hollows do not pull it in.
    BitMask filled = mask;
    if (!options.cover)
        RunSet::coveredBy(shapesOf({hull})).paint(filled, true);
    PolygonSearch search(filled, options, progress);
    if (options.tolerance.value_or(0) > 0) {
        const std::vector<Polygon> near =
            polygonsOf(search.withinTolerance({Loop::of(hull.outline)}, *options.tolerance));
        if (vertexCount(near.front()) <= allowed)
            return near.front();
    }
    search.tryFrom({Loop::of(hull.outline)});
    if (search.best().empty())
        search.tryFromOutside();
    return search.best().empty() ? hull : search.best().front();
}

} // namespace hitlab
