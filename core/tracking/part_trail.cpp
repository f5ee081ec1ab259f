// Tracking takes two passes. A short rehearsal learns which of the pixels under the hitbox move together, and
// the second pass tracks those pixels. The positions found are then converted to offsets for the hitbox.

#include "core/tracking/part_trail.h"

#include "core/tracking/part_window.h"
#include "core/tracking/trail_finder.h"

namespace hitlab::tracking {
namespace {

/// The number of pictures in the first, trial pass (the rehearsal). It is enough for the tracked part to move
/// away from its background.
constexpr int rehearsedPictures = 6;

/// Follows the part through a few pictures, to learn which of the template's samples move with it.
void rehearse(PartTemplate &part, const PicturePyramid &first, Vec2 pivot,
              std::span<const TrackedPicture> pictures, std::span<const int> route, const Progress &progress)
{
    TrailFinder finder(part.narrowed(first), first, pivot);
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

/// The position of the character's body: the art's centre of mass, or the pivot if the picture is blank.
Vec2 bodyOf(const PicturePyramid &picture, Vec2 pivot)
{
    return picture.art().isEmpty() ? pivot : picture.centroid();
}

/// Fills in the missing positions by linear interpolation between the known ones. Missing positions at the
/// end repeat the last known one. The first position must be known.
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
             between.first(std::min<size_t>(between.size(), rehearsedPictures)), progress);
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

    // The offset from the template's centre to the hitbox's centre, since the two need not coincide.
    const Vec2 lever = origin - part->center();
    std::optional<Sighting> goal;
    if (hasGoal) {
        const TrackedPicture &last = pictures[route.back()];
        const Vec2 center = anchors[route.back()].center() - lever;
        goal = {{center}, center - last.pivot, center - bodyOf(PicturePyramid(last.image), last.pivot)};
    }
    const std::vector<TrailStop> stops = finder.finish(goal);

    // Store the hitbox's positions relative to the character's centre of mass. Where the tracked part is
    // hidden, the hitbox then moves with the body.
    std::vector<std::optional<Vec2>> onBody{origin - first.centroid()};
    for (const auto &[sighting, confidence] : stops) {
        const Vec2 turned =
            lever - part->lever() + turnedBy(part->lever(), directionOf(sighting.placement.angle));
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
