// The user-placed hitboxes (anchors) cut the sequence into stretches. A stretch between two anchors is
// tracked from both ends, and the two results are compared: the forward-backward consistency test.

#include "core/tracking/tracking.h"

#include "core/tracking/part_trail.h"
#include "core/tracking/trail_finder.h"

namespace hitlab {
namespace {

/// Two tracking results that started from the same hand-placed hitbox agree if they are within this many
/// pixels.
constexpr double agreeingGap = 2;
/// Two tracking results that started from different hand-placed hitboxes agree if they are within half the
/// hitbox's size. A point counts as having this size, in pixels.
constexpr double pointExtent = 8;

/// Lists the picture indices from `from` to `to`, ascending or descending. Indices past the last picture wrap
/// round to the first.
std::vector<int> trackingRoute(int from, int to, int count)
{
    std::vector<int> route;
    for (int step = 0; step <= std::abs(to - from); ++step)
        route.push_back((from < to ? from + step : from - step) % count);
    return route;
}

/// Chooses between two tracking results for one picture: one from the hand-placed hitbox (anchor) before it,
/// and one from the anchor after it.
Tracked betterTracked(const Tracked &nearer, const Tracked &farther, const QMap<int, Box> &anchors)
{
    if (!nearer.isSure || !farther.isSure)
        return farther.confidence > nearer.confidence ? farther : nearer;
    // The user may have placed the two anchor hitboxes slightly differently, so allow a wide gap between
    // their results. The results disagree only if they are on different parts of the art.
    const Box a = anchors[nearer.anchor];
    const Box b = anchors[farther.anchor];
    const Vec2 apart = a.center() + Vec2::of(nearer.offset) - b.center() - Vec2::of(farther.offset);
    const double allowed = nearer.anchor == farther.anchor
                               ? agreeingGap
                               : std::max({pointExtent, a.width(), a.height(), b.width(), b.height()}) / 2;
    if (apart.length() <= allowed)
        return nearer;
    return {nearer.anchor, nearer.offset, nearer.confidence * tracking::sureConfidence / 2, false};
}

} // namespace

std::vector<Tracked> trackPart(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                               Sequence sequence, const Progress &progress)
{
    const int count = static_cast<int>(pictures.size());
    std::vector<int> keys;
    for (const int index : anchors.keys()) {
        if (index >= 0 && index < count)
            keys.push_back(index);
    }
    std::vector<Tracked> results(count, {keys.empty() ? 0 : keys.front(), {}, 0, false});
    if (keys.empty())
        return results;
    for (const int index : keys)
        results[index] = {index};

    const bool loops = sequence == Sequence::Loop;
    const double work = std::max(1, loops ? 2 * count : count - 1 + keys.back() - keys.front());
    double done = 0;
    const auto follow = [&](int from, int to) {
        const double start = done / work;
        done += std::abs(to - from);
        return tracking::followTrail(pictures, anchors, trackingRoute(from, to, count),
                                     progress.stage(start, done / work));
    };

    if (loops) {
        keys.push_back(keys.front() + count);
    } else {
        std::ranges::copy(follow(keys.front(), 0), results.rend() - keys.front());
        std::ranges::copy(follow(keys.back(), count - 1), results.begin() + keys.back() + 1);
    }
    for (size_t key = 1; key < keys.size(); ++key) {
        const std::vector<Tracked> forward = follow(keys[key - 1], keys[key]);
        const std::vector<Tracked> backward = follow(keys[key], keys[key - 1]);
        if (progress.isCancelled())
            break;
        for (size_t i = 0; i < forward.size(); ++i) {
            const size_t mirrored = forward.size() - 1 - i;
            results[(keys[key - 1] + 1 + i) % count] =
                i <= mirrored ? betterTracked(forward[i], backward[mirrored], anchors)
                              : betterTracked(backward[mirrored], forward[i], anchors);
        }
    }
    return results;
}

} // namespace hitlab
