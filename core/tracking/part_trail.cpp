// Tracking by detection. Each picture offers a few candidate places: those that look like the anchor, which
// keeps the trail from drifting, and those that look like the part in the picture before, which follows
// gradual change. The Viterbi algorithm then picks the cheapest path through all pictures' candidates. A path
// may also declare the part hidden, and remembers where it was last seen.
//
// Costs are in units of the template's contrast: 0 is a perfect match, and 1 is as bad as a wrong place.

#include "core/tracking/part_trail.h"

#include "core/tracking/part_search.h"
#include "core/tracking/part_window.h"
#include "core/tracking/trellis.h"

#include <array>
#include <numeric>

namespace hitlab::tracking {
namespace {

/// What a picture costs in which the part is declared hidden.
const double hiddenCost = 1.0;
/// How many last-seen places are kept while the part is hidden.
constexpr size_t hiddenPlaces = 3;

/// A place where the part may be.
struct Sighting {
    Placement placement;
    /// The centre, from the picture's pivot and from the art's centre of mass.
    Vec2 fromPivot;
    Vec2 fromBody;
    /// How unlike the anchor the place looks.
    double cost = 0;
    /// How much worse the anchor fits just beside the place.
    double sharpness = 0;
    /// Whether the part was seen here in an earlier picture, and is hidden in this one.
    bool isHidden = false;
};

struct TrailStop {
    Sighting sighting;
    double confidence = 0;
};

/// A sighting, with what is needed only until the next picture has been linked to it.
struct TrailHead {
    Sighting sighting;
    PartTemplate look;
    /// The other places of the same picture that look about as much like the part.
    std::vector<Sighting> lookAlikes;
};

/// The state of one trail, from picture to picture.
class TrailFinder
{
public:
    TrailFinder(const PartTemplate &part, const PicturePyramid &picture, Vec2 pivot)
        : m_part(part), m_artSize(std::max(picture.art().width, picture.art().height))
    {
        m_start = sightingAt(picture, pivot, {part.center()});
        m_heads.push_back({m_start, part, lookAlikesOf(m_start, sightingsIn(picture, pivot))});
    }

    void add(const PicturePyramid &picture, Vec2 pivot)
    {
        const std::vector<Sighting> sightings = sightingsIn(picture, pivot);
        std::vector<TrailHead> heads;
        std::vector<std::vector<double>> steps;
        for (const Sighting &sighting : sightings) {
            heads.push_back(
                {sighting, m_part.retaken(picture, sighting.placement), lookAlikesOf(sighting, sightings)});
            std::vector<double> &into = steps.emplace_back();
            for (const TrailHead &from : m_heads)
                into.push_back(stepCost(from, heads.back(), sightings));
        }
        levelLookAlikes(steps);
        const std::vector<size_t> order = cheapestHeads();
        for (const size_t from : std::span(order).first(std::min(order.size(), hiddenPlaces))) {
            heads.push_back(m_heads[from]);
            heads.back().sighting.isHidden = true;
            steps.emplace_back(m_heads.size(), Trellis::barred)[from] =
                m_heads[from].lookAlikes.empty() ? hiddenCost : 0.8;
        }
        m_trellis.addLayer(std::move(steps));
        m_heads = std::move(heads);
        std::vector<Sighting> &layer = m_layers.emplace_back();
        for (const TrailHead &head : m_heads)
            layer.push_back(head.sighting);
    }

    /// The cheapest path, with one stop for each added picture. `goal` is the place in the picture after
    /// those.
    std::vector<TrailStop> finish(const std::optional<Sighting> &goal) const
    {
        std::vector<double> endCosts;
        endCosts.reserve(m_heads.size());
        for (const TrailHead &head : m_heads)
            endCosts.push_back(goal ? motionCost(head.sighting, *goal) : 0);
        std::vector<TrailStop> stops;
        for (const Trellis::Choice &choice : m_trellis.solve(std::move(endCosts))) {
            const std::vector<Sighting> &layer = m_layers[stops.size()];
            stops.push_back({layer[choice.node], confidenceOf(layer, choice)});
        }
        return stops;
    }

private:
    Sighting sightingAt(const PicturePyramid &picture, Vec2 pivot, const Placement &placement) const
    {
        return {placement, placement.center - pivot, placement.center - picture.centroid(),
                m_part.mismatch(picture, placement) / m_part.contrast()};
    }

    std::vector<size_t> cheapestHeads() const
    {
        std::vector<size_t> order(m_heads.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](size_t head) { return m_trellis.costsSoFar()[head]; });
        return order;
    }

    std::vector<Sighting> sightingsIn(const PicturePyramid &picture, Vec2 pivot) const
    {
        if (picture.art().isEmpty())
            return {};
        // A small part in a large picture is sought at fewer angles, to bound the time.
        static constexpr std::array angles{0.0, -0.35, 0.35, -0.7, 0.7, -1.1, 1.1};
        const qint64 places = picture.boundsAt(m_part.topLevel()).area();
        const size_t angleCount = places < 20'000 ? angles.size() : 3;
        std::vector<Placement> found =
            findPlacements(m_part, picture, std::span(angles).first(angleCount), 8);
        if (!m_heads.empty()) {
            const TrailHead &last = m_heads[cheapestHeads().front()];
            const double angle = last.sighting.placement.angle;
            for (const Placement &alike : findPlacements(last.look, picture, {&angle, 1}, 2))
                found.push_back(refinePlacement(m_part, picture, alike, 0));
            // A pattern that repeats has more good places than the search returns. The nearest must be among
            // them.
            const Vec2 drawn = last.sighting.fromPivot + pivot;
            found.push_back(refinePlacement(m_part, picture, {drawn, angle}, m_part.topLevel()));
        }

        std::vector<Sighting> all;
        all.reserve(found.size());
        for (const Placement &placement : found)
            all.push_back(sightingAt(picture, pivot, placement));
        std::ranges::stable_sort(all, {}, &Sighting::cost);
        std::vector<Sighting> distinct;
        for (Sighting &sighting : all) {
            if (std::ranges::any_of(distinct,
                                    [&](const Sighting &kept) { return isSamePlace(kept, sighting); }))
                continue;
            const double beside =
                m_part.leastMismatchAround(picture, sighting.placement, 1.5 * toleranceOf(m_part));
            sighting.sharpness = beside / m_part.contrast() - sighting.cost;
            distinct.push_back(sighting);
        }
        return distinct;
    }

    bool isSamePlace(const Sighting &a, const Sighting &b) const
    {
        return (a.fromPivot - b.fromPivot).length() < toleranceOf(m_part);
    }

    std::vector<Sighting> lookAlikesOf(const Sighting &sighting, std::span<const Sighting> others) const
    {
        std::vector<Sighting> alike;
        for (const Sighting &other : others) {
            if (other.cost < 0.6 && (other.fromPivot - sighting.fromPivot).length() > m_part.radius())
                alike.push_back(other);
        }
        return alike;
    }

    /// A part may stay where it is or move with the body. The cost levels off, since punches do jump.
    double motionCost(const Sighting &from, const Sighting &to) const
    {
        const double distance =
            std::min((to.fromPivot - from.fromPivot).length(), (to.fromBody - from.fromBody).length());
        return 0.35 * std::log1p(distance / (0.1 * m_artSize));
    }

    /// The exclusion principle: two parts cannot be in one place. Taking the place that a look-alike would
    /// move to costs what that look-alike loses by going elsewhere, or by vanishing.
    double exclusionCost(const TrailHead &from, const Sighting &to, std::span<const Sighting> sightings) const
    {
        double worst = 0;
        for (const Sighting &alike : from.lookAlikes) {
            double elsewhere = 1.3;
            for (const Sighting &other : sightings) {
                if ((other.fromPivot - to.fromPivot).length() > m_part.radius())
                    elsewhere =
                        std::min(elsewhere, motionCost(alike, other) + std::abs(other.cost - alike.cost));
            }
            worst = std::max(worst, elsewhere - motionCost(alike, to) - std::abs(to.cost - alike.cost));
        }
        return worst * 1.0;
    }

    double stepCost(const TrailHead &from, const TrailHead &to, std::span<const Sighting> sightings) const
    {
        const double change = from.look.mismatch(to.look) / m_part.contrast();
        const double turn = std::abs(to.sighting.placement.angle - from.sighting.placement.angle);
        return (1 - 0.25) * to.sighting.cost + 0.25 * change + 0.15 * turn
               + motionCost(from.sighting, to.sighting) + exclusionCost(from, to.sighting, sightings);
    }

    /// Left alone, a long path would sooner or later cross to whichever of two look-alikes moves less,
    /// because that saves a little in every picture. So going on costs the same from each of them.
    void levelLookAlikes(std::vector<std::vector<double>> &steps) const
    {
        std::vector<double> onward(m_heads.size(), Trellis::barred);
        for (const auto &into : steps)
            std::ranges::transform(onward, into, onward.begin(),
                                   [](double a, double b) { return std::min(a, b); });
        for (size_t from = 0; from < m_heads.size(); ++from) {
            const Sighting &sighting = m_heads[from].sighting;
            if (sighting.isHidden || sighting.cost >= 0.6)
                continue;
            double here = onward[from];
            double anywhere = here;
            double bestLook = sighting.cost;
            for (size_t other = 0; other < m_heads.size(); ++other) {
                if (m_heads[other].sighting.isHidden)
                    continue;
                anywhere = std::min(anywhere, onward[other]);
                bestLook = std::min(bestLook, m_heads[other].sighting.cost);
                if ((m_heads[other].sighting.fromPivot - sighting.fromPivot).length() <= m_part.radius())
                    here = std::min(here, onward[other]);
            }
            const double unlike = std::max(0.0, sighting.cost - bestLook - 0.25);
            for (auto &into : steps)
                into[from] -= std::clamp(here - anywhere - unlike, 0.0, 0.6);
        }
    }

    /// The weakest of three tests: the place looks like the anchor, the fit does not slide, and no path
    /// through another place is nearly as cheap. Each test gives `sureConfidence` at its threshold.
    double confidenceOf(std::span<const Sighting> layer, const Trellis::Choice &choice) const
    {
        const Sighting &chosen = layer[choice.node];
        if (chosen.isHidden)
            return 0;
        double margin = Trellis::barred;
        for (size_t node = 0; node < layer.size(); ++node) {
            if (node != choice.node)
                margin = std::min(margin, choice.regrets[node]);
        }
        const double likeness = 2 - chosen.cost / 0.6;
        const double firmness = chosen.sharpness / (0.03 + 0.3 * chosen.cost);
        const double lead = margin / 0.2;
        return std::clamp(sureConfidence * std::min({likeness, firmness, lead}), 0.0, 1.0);
    }

    PartTemplate m_part;
    double m_artSize = 0;
    Sighting m_start;
    std::vector<TrailHead> m_heads;
    std::vector<std::vector<Sighting>> m_layers;
    Trellis m_trellis;
};

/// Follows the part through a few pictures, to learn which of the template's samples move with it.
void rehearse(PartTemplate &part, const PicturePyramid &first, Vec2 pivot,
              std::span<const TrackedPicture> pictures, std::span<const int> route, const Progress &progress)
{
    TrailFinder finder(part, first, pivot);
    std::vector<PicturePyramid> pyramids;
    for (const int index : route) {
        if (!progress.isCancelled())
            finder.add(pyramids.emplace_back(pictures[index].image), pictures[index].pivot);
    }
    std::vector<PartTemplate> looks;
    auto pyramid = pyramids.begin();
    for (const TrailStop &stop : finder.finish({})) {
        if (!stop.sighting.isHidden)
            looks.push_back(part.retaken(*pyramid, stop.sighting.placement));
        ++pyramid;
    }
    part.keepSteadySamples(first, looks);
}

/// A blank picture's body is taken to be at the pivot.
Vec2 bodyOf(const PicturePyramid &picture, Vec2 pivot)
{
    return picture.art().isEmpty() ? pivot : picture.centroid();
}

/// Fills each gap in `places` by linear interpolation, and a gap at the end with the last place. Requires a
/// first place.
void bridgeGaps(std::vector<std::optional<Vec2>> &places)
{
    for (size_t first = 1; first < places.size(); ++first) {
        size_t end = first;
        while (end < places.size() && !places[end])
            ++end;
        const Vec2 from = places[first - 1].value_or(Vec2());
        const Vec2 to = end < places.size() ? places[end].value_or(from) : from;
        for (size_t i = first; i < end; ++i)
            places[i] =
                from
                + (to - from) * (static_cast<double>(i - first + 1) / static_cast<double>(end - first + 1));
    }
}

QPoint wholeOffset(Vec2 offset)
{
    constexpr double limit = 1e9;
    return Vec2{std::clamp(offset.x, -limit, limit), std::clamp(offset.y, -limit, limit)}.rounded().pixel();
}

} // namespace

std::vector<Tracked> followTrail(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                                 std::span<const int> route, const Progress &progress)
{
    const int anchor = route.front();
    const bool hasGoal = route.size() > 1 && anchors.contains(route.back());
    const std::span<const int> between = route.subspan(1, route.size() - (hasGoal ? 2 : 1));
    if (between.empty() || progress.isCancelled())
        return {};
    const PicturePyramid first(pictures[anchor].image);
    const Vec2 origin = anchors[anchor].center();
    std::optional<PartTemplate> part = templateUnder(first, anchors[anchor]);
    std::vector<Tracked> results;
    if (!part) {
        for (const int index : between)
            results.push_back(
                {anchor, wholeOffset(pictures[index].pivot - pictures[anchor].pivot), 0, false});
        return results;
    }

    rehearse(*part, first, pictures[anchor].pivot, pictures,
             between.first(std::min<size_t>(between.size(), 6)), progress);
    TrailFinder finder(*part, first, pictures[anchor].pivot);
    std::vector<Vec2> bodies;
    Vec2 bodyFromPivot = first.centroid() - pictures[anchor].pivot;
    for (const int index : between) {
        if (progress.isCancelled())
            return {};
        const PicturePyramid picture(pictures[index].image);
        finder.add(picture, pictures[index].pivot);
        if (!picture.art().isEmpty())
            bodyFromPivot = picture.centroid() - pictures[index].pivot;
        bodies.push_back(bodyFromPivot + pictures[index].pivot);
        progress.report(std::ssize(bodies), std::ssize(between));
    }

    // The hitbox need not be centred on the template. It turns with the part, unless it is far from the part.
    const Vec2 lever = origin - part->center();
    const bool turns = lever.length() < 2 * part->radius();
    std::optional<Sighting> goal;
    if (hasGoal) {
        const TrackedPicture &last = pictures[route.back()];
        const Vec2 center = anchors[route.back()].center() - lever;
        goal = {{center}, center - last.pivot, center - bodyOf(PicturePyramid(last.image), last.pivot)};
    }
    const std::vector<TrailStop> stops = finder.finish(goal);

    // Where the part is hidden, the hitbox moves with the body.
    std::vector<std::optional<Vec2>> onBody{origin - first.centroid()};
    for (const auto &[sighting, confidence] : stops) {
        const Vec2 turned = turnedBy(lever, directionOf(turns ? sighting.placement.angle : 0));
        onBody.push_back(sighting.isHidden ? std::nullopt : std::optional(sighting.fromBody + turned));
    }
    if (goal)
        onBody.emplace_back(goal->fromBody + lever);
    bridgeGaps(onBody);
    for (size_t i = 0; i < stops.size(); ++i) {
        const QPoint offset = wholeOffset(bodies[i] + onBody[i + 1].value_or(Vec2()) - origin);
        results.push_back({anchor, offset, stops[i].confidence, stops[i].confidence >= sureConfidence});
    }
    return results;
}

} // namespace hitlab::tracking
