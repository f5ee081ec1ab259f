// Tracking by detection. Each picture offers a few candidate places. Some look like the part under the user's
// hitbox (the anchor), which prevents drift. Others look like the part in the previous picture, which allows
// gradual change. The Viterbi algorithm then picks the cheapest path through all pictures' candidates. A path
// may also declare the part hidden, and remembers where it was last seen.
//
// Costs are in units of the template's contrast: 0 is a perfect match, and 1 is as bad as a wrong place.

#include "core/tracking/trail_finder.h"

#include "core/tracking/part_search.h"

#include <array>
#include <numeric>

namespace hitlab::tracking {
namespace {

/// The angles that a search starts from, in radians. Refinement closes the gaps between them.
constexpr std::array searchAngles{0.0, -0.35, 0.35, -0.7, 0.7, -1.1, 1.1};
/// A search that covers more positions than this tries only the first few of `searchAngles`, to limit its
/// time.
constexpr qint64 manyPlaces = 20'000;
constexpr size_t fewAngles = 3;
/// The extra search for fine detail uses the finest pyramid level that has at most this many positions.
constexpr qint64 finePlaces = 70'000;
/// How many candidates each search returns: for the original template, for its fine detail, and for the part
/// as it looked in the previous picture. At least two are needed, so that both of two identical limbs are
/// found.
constexpr int anchorCandidates = 8;
constexpr int fineCandidates = 2;
constexpr int recentCandidates = 2;
/// While the tracked part is hidden, the search remembers this many candidates for where it was last seen.
constexpr size_t hiddenPlaces = 3;

/// A position whose match cost is below this could be the tracked part, or a look-alike such as the other
/// hand.
constexpr double likenessLimit = 0.7;
/// The cost for a path of treating the tracked part as hidden in one picture. It equals the cost of matching
/// a wrong position.
constexpr double hiddenCost = 1.0;
/// Replaces `hiddenCost` when the picture also has a look-alike of the tracked part, such as the other hand.
/// It is lower, so that the path treats the part as hidden instead of jumping to the look-alike.
constexpr double hiddenTwinCost = 0.8;
/// A candidate's appearance is compared with both the previous picture and the original template. This is the
/// weight of the previous picture; the template gets the rest.
constexpr double recentShare = 0.25;
/// The cost of turning by a radian between two pictures.
constexpr double turnCost = 0.15;
/// A typical move between two pictures, as a share of the art's size. For longer moves, the cost grows only
/// logarithmically.
constexpr double ordinaryMove = 0.1;
/// Scales the cost of moving, so that a jump across half the art costs less than treating the part as hidden.
constexpr double moveCost = 0.35;
/// The cost of assuming that a look-alike, such as the other hand, disappears in the next picture. It is a
/// little more than `hiddenCost`.
constexpr double vanishingCost = 1.3;
/// The costs of two identical parts can differ by up to this much, because of resampling and different
/// backgrounds.
constexpr double twinSpread = 0.25;
/// The most that levelLookAlikes() may subtract from the cost of one step between pictures. That discount
/// stops a path from preferring a look-alike only because it moves less than the tracked part.
constexpr double mostLevelling = 0.6;

/// A result counts as sure only if positions just beside it match clearly worse. Their cost must be higher by
/// this much, plus a share of the result's own cost to allow for noise.
constexpr double sureSharpness = 0.06;
constexpr double noiseShare = 0.2;
/// For a sure result, the best path must be this much cheaper than any path through another place.
constexpr double sureLead = 0.2;

/// Returns how reliable the chosen position is, from 0 to 1. It is the lowest of three scores: how well the
/// position matches the template, how much worse the positions just beside it match, and how much cheaper its
/// path is than any path through another candidate. A score that only just passes its test equals
/// `sureConfidence`.
double confidenceOf(std::span<const Sighting> layer, const Trellis::Choice &choice)
{
    const Sighting &chosen = layer[choice.node];
    if (chosen.isHidden)
        return 0;
    double margin = Trellis::barred;
    for (size_t node = 0; node < layer.size(); ++node) {
        if (node != choice.node)
            margin = std::min(margin, choice.regrets[node]);
    }
    const double likeness = 2 - chosen.cost / likenessLimit;
    const double firmness = chosen.sharpness / (sureSharpness + noiseShare * chosen.cost);
    const double lead = margin / sureLead;
    return std::clamp(sureConfidence * std::min({likeness, firmness, lead}), 0.0, 1.0);
}

} // namespace

TrailFinder::TrailFinder(const PartTemplate &part, const PicturePyramid &picture, Vec2 pivot)
    : m_part(part), m_artSize(picture.artSize())
{
    const Sighting start = sightingAt(picture, pivot, {part.center()});
    m_heads.push_back({start, part, lookAlikesOf(start, sightingsIn(picture, pivot))});
}

void TrailFinder::add(const PicturePyramid &picture, Vec2 pivot)
{
    const std::vector<Sighting> sightings = sightingsIn(picture, pivot);
    std::vector<Head> heads;
    std::vector<std::vector<double>> steps;
    for (const Sighting &sighting : sightings) {
        heads.push_back(
            {sighting, m_part.retaken(picture, sighting.placement), lookAlikesOf(sighting, sightings)});
        std::vector<double> &into = steps.emplace_back();
        for (const Head &from : m_heads)
            into.push_back(stepCost(from, heads.back(), sightings));
    }
    levelLookAlikes(steps);
    const std::vector<size_t> order = cheapestHeads();
    for (const size_t from : std::span(order).first(std::min(order.size(), hiddenPlaces))) {
        heads.push_back(m_heads[from]);
        heads.back().sighting.isHidden = true;
        steps.emplace_back(m_heads.size(), Trellis::barred)[from] =
            m_heads[from].lookAlikes.empty() ? hiddenCost : hiddenTwinCost;
    }
    m_trellis.addLayer(std::move(steps));
    m_heads = std::move(heads);
    std::vector<Sighting> &layer = m_layers.emplace_back();
    for (const Head &head : m_heads)
        layer.push_back(head.sighting);
}

std::vector<TrailStop> TrailFinder::finish(const std::optional<Sighting> &goal) const
{
    std::vector<double> endCosts;
    endCosts.reserve(m_heads.size());
    for (const Head &head : m_heads)
        endCosts.push_back(goal ? motionCost(head.sighting, *goal) : 0);
    std::vector<TrailStop> stops;
    for (const Trellis::Choice &choice : m_trellis.solve(std::move(endCosts))) {
        const std::vector<Sighting> &layer = m_layers[stops.size()];
        stops.push_back({layer[choice.node], confidenceOf(layer, choice)});
    }
    return stops;
}

std::vector<size_t> TrailFinder::cheapestHeads() const
{
    std::vector<size_t> order(m_heads.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t head) { return m_trellis.costsSoFar()[head]; });
    return order;
}

std::vector<Placement> TrailFinder::placementsIn(const PicturePyramid &picture, Vec2 pivot) const
{
    if (picture.art().isEmpty())
        return {};
    const bool isLarge = picture.boundsAt(m_part.topLevel()).area() > manyPlaces;
    const auto angles = std::span(searchAngles).first(isLarge ? fewAngles : searchAngles.size());
    std::vector<Placement> found =
        findPlacements(m_part, picture, m_part.topLevel(), angles, anchorCandidates);
    if (m_heads.empty())
        return found;

    // Also search a finer pyramid level, without rotation, because dithering and other fine detail are lost
    // in the coarse level.
    int fineLevel = 0;
    while (fineLevel < m_part.topLevel() && picture.boundsAt(fineLevel).area() > finePlaces)
        ++fineLevel;
    if (fineLevel < m_part.topLevel())
        std::ranges::copy(findPlacements(m_part, picture, fineLevel, angles.first(1), fineCandidates),
                          std::back_inserter(found));

    const Head &last = m_heads[cheapestHeads().front()];
    const double angle = last.sighting.placement.angle;
    for (const Placement &alike :
         findPlacements(last.look, picture, m_part.topLevel(), {&angle, 1}, recentCandidates))
        found.push_back(refinePlacement(m_part, picture, alike, 0));
    // Always add two candidates: the part staying still, and the part moving with the body. On a repeating
    // pattern the search finds more good positions than it can return, so it could leave these two out.
    found.push_back(
        refinePlacement(m_part, picture, {last.sighting.fromPivot + pivot, angle}, m_part.topLevel()));
    found.push_back(
        refinePlacement(m_part, picture, {last.sighting.fromBody + picture.centroid(), angle}, 0));
    return found;
}

Sighting TrailFinder::sightingAt(const PicturePyramid &picture, Vec2 pivot, const Placement &placement) const
{
    return {placement, placement.center - pivot, placement.center - picture.centroid(),
            m_part.mismatch(picture, placement) / m_part.contrast()};
}

/// The candidate places in one picture, the best first. Of candidates that nearly coincide, only the best is
/// kept.
std::vector<Sighting> TrailFinder::sightingsIn(const PicturePyramid &picture, Vec2 pivot) const
{
    std::vector<Sighting> all;
    for (const Placement &placement : placementsIn(picture, pivot))
        all.push_back(sightingAt(picture, pivot, placement));
    std::ranges::stable_sort(all, {}, &Sighting::cost);
    std::vector<Sighting> distinct;
    for (Sighting &sighting : all) {
        const auto isSame = [&](const Sighting &kept) {
            return (kept.fromPivot - sighting.fromPivot).length() < m_part.tolerance();
        };
        if (std::ranges::any_of(distinct, isSame))
            continue;
        sighting.sharpness =
            m_part.mismatchBeside(picture, sighting.placement) / m_part.contrast() - sighting.cost;
        distinct.push_back(sighting);
    }
    return distinct;
}

/// True if two places in one picture are far enough apart to be two different parts.
bool TrailFinder::areApart(const Sighting &a, const Sighting &b) const
{
    return (a.fromPivot - b.fromPivot).length() > m_part.radius();
}

std::vector<Sighting> TrailFinder::lookAlikesOf(const Sighting &sighting,
                                                std::span<const Sighting> others) const
{
    std::vector<Sighting> alike;
    for (const Sighting &other : others) {
        if (other.cost < likenessLimit && areApart(other, sighting))
            alike.push_back(other);
    }
    return alike;
}

/// Returns the cost of the part's movement between two pictures. The movement is measured relative to the
/// pivot and relative to the body, and the smaller distance counts. The cost grows slowly with distance,
/// because a punch really can jump far.
double TrailFinder::motionCost(const Sighting &from, const Sighting &to) const
{
    const double distance =
        std::min((to.fromPivot - from.fromPivot).length(), (to.fromBody - from.fromBody).length());
    return moveCost * std::log1p(distance / (ordinaryMove * m_artSize));
}

/// Returns a penalty for moving to `to` when a look-alike, such as the other hand, would move there too. Two
/// parts cannot be in one place, so the penalty is what it would cost the look-alike to go elsewhere or
/// vanish instead.
double TrailFinder::exclusionCost(const Head &from, const Sighting &to,
                                  std::span<const Sighting> sightings) const
{
    double worst = 0;
    for (const Sighting &alike : from.lookAlikes) {
        const auto costTo = [&](const Sighting &place) {
            return motionCost(alike, place) + std::abs(place.cost - alike.cost);
        };
        double elsewhere = vanishingCost;
        for (const Sighting &other : sightings) {
            if (areApart(other, to))
                elsewhere = std::min(elsewhere, costTo(other));
        }
        worst = std::max(worst, elsewhere - costTo(to));
    }
    return worst;
}

double TrailFinder::stepCost(const Head &from, const Head &to, std::span<const Sighting> sightings) const
{
    const double change = from.look.mismatch(to.look) / m_part.contrast();
    const double turn = std::abs(to.sighting.placement.angle - from.sighting.placement.angle);
    return std::lerp(to.sighting.cost, change, recentShare) + turnCost * turn
           + motionCost(from.sighting, to.sighting) + exclusionCost(from, to.sighting, sightings);
}

/// Adjusts the step costs so that continuing from any of several look-alikes, such as two hands, costs about
/// the same. Otherwise a long path would sooner or later switch to the look-alike that moves least, because
/// that saves a little in every picture.
void TrailFinder::levelLookAlikes(std::vector<std::vector<double>> &steps) const
{
    std::vector<double> onward(m_heads.size(), Trellis::barred);
    for (const auto &into : steps)
        std::ranges::transform(onward, into, onward.begin(),
                               [](double a, double b) { return std::min(a, b); });
    for (size_t from = 0; from < m_heads.size(); ++from) {
        const Sighting &sighting = m_heads[from].sighting;
        if (sighting.isHidden || sighting.cost >= likenessLimit)
            continue;
        double here = onward[from];
        double anywhere = here;
        double bestLook = sighting.cost;
        for (size_t other = 0; other < m_heads.size(); ++other) {
            if (m_heads[other].sighting.isHidden)
                continue;
            anywhere = std::min(anywhere, onward[other]);
            bestLook = std::min(bestLook, m_heads[other].sighting.cost);
            if (!areApart(m_heads[other].sighting, sighting))
                here = std::min(here, onward[other]);
        }
        const double unlike = std::max(0.0, sighting.cost - bestLook - twinSpread);
        for (auto &into : steps)
            into[from] -= std::clamp(here - anywhere - unlike, 0.0, mostLevelling);
    }
}

} // namespace hitlab::tracking
