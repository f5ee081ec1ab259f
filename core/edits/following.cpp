#include "core/edits/following.h"

#include "core/edits/track_edits.h"

#include <QSet>

namespace hitlab {

namespace {

/// True if the track's keyframes have the same shape and position on all these steps. Such keyframes are
/// taken to be copies rather than placed by hand, so motion tracking may move them.
bool isSameEverywhere(const Asset &asset, TrackId track, const QList<StepRef> &steps)
{
    const std::optional<Key> first = findKey(asset, steps.first(), track);
    return first && std::ranges::all_of(steps, [&](const StepRef &step) {
               const std::optional<Key> key = findKey(asset, step, track);
               const Vec2 pivotShift = asset.pivot(step.frame) - asset.pivot(steps.first().frame);
               return key && (key->place == first->place || key->place == first->moved(pivotShift).place);
           });
}

bool isAnchorOn(const Asset &asset, TrackId track, const StepRef &step)
{
    const std::optional<Key> key = findKey(asset, step, track);
    return key && key->isAnchor();
}

/// Returns one animation step for each distinct picture, skipping blank ones. If several steps show a
/// picture, it prefers a step with a hand-placed (anchor) keyframe.
QList<StepRef> distinctPictures(const Asset &asset, TrackId track, const StepRef &from,
                                const QList<StepRef> &run)
{
    QList<StepRef> steps;
    QHash<int, qsizetype> places;
    for (const StepRef &step : run) {
        if (step != from && asset.art->frames[step.frame].art.fingerprint().box.isEmpty())
            continue;
        const qsizetype place = places.value(step.frame, steps.size());
        places[step.frame] = place;
        if (place == steps.size())
            steps.append(step);
        else if (steps[place] != from && (step == from || !isAnchorOn(asset, track, steps[place])))
            steps[place] = step;
    }
    return steps;
}

/// Motion tracking finds one keyframe per picture. This returns the version of it for one animation step that
/// shows the picture. With `keepsAnchor`, a hand-placed keyframe on that step is returned instead.
FollowedKey forStep(const Asset &asset, const FollowedKey &found, const StepRef &step, bool keepsAnchor)
{
    const std::optional<Key> old = findKey(asset, step, found.key.track);
    FollowedKey own{step, found.key, found.confidence};
    if (old && old->isAnchor() && (keepsAnchor || (found.key.isAnchor() && old->place == found.key.place)))
        own.key = *old;
    // Keep the step's own properties.
    own.key.properties = old.value_or(Key{}).properties;
    return own;
}

} // namespace

Sequence sequenceOf(const Animation &animation)
{
    const bool isOneWay =
        animation.direction == Direction::Forward || animation.direction == Direction::Reverse;
    return !animation.name.isEmpty() && animation.loops && isOneWay ? Sequence::Loop : Sequence::Open;
}

QList<FollowedKey> followAlong(const Asset &asset, TrackId track, const StepRef &from,
                               const QList<StepRef> &run, Sequence sequence, const Progress &progress)
{
    QList<StepRef> steps = distinctPictures(asset, track, from, run);
    if (steps.isEmpty())
        return {};

    const bool areCopies = steps.size() > 1 && isSameEverywhere(asset, track, steps);
    const auto isAnchor = [&](const StepRef &step) {
        return step == from || (!areCopies && isAnchorOn(asset, track, step));
    };
    const bool isLedIn = std::ranges::none_of(std::as_const(steps), isAnchor);
    if (isLedIn)
        steps.prepend(from);
    std::vector<TrackedPicture> pictures;
    QMap<int, Box> anchors;
    for (const StepRef &step : std::as_const(steps)) {
        if (isAnchor(step))
            anchors[static_cast<int>(pictures.size())] = findKey(asset, step, track)->bounds();
        pictures.push_back({asset.art->frames[step.frame].art.image(), asset.pivot(step.frame)});
    }
    const std::vector<Tracked> tracked =
        trackPart(pictures, anchors, isLedIn ? Sequence::Open : sequence, progress);
    if (progress.isCancelled())
        return {};

    QHash<int, FollowedKey> byFrame;
    for (int i = isLedIn ? 1 : 0; i < steps.size(); ++i) {
        Key key = findKey(asset, steps[tracked[i].anchor], track)->moved(tracked[i].offset);
        key.origin = anchors.contains(i) ? KeyOrigin::Drawn
                     : tracked[i].isSure ? KeyOrigin::Followed
                                         : KeyOrigin::Unsure;
        byFrame[steps[i].frame] = {steps[i], key, tracked[i].confidence};
    }
    QList<FollowedKey> followed;
    for (const StepRef &step : run) {
        if (byFrame.contains(step.frame))
            followed.append(forStep(asset, byFrame[step.frame], step, isAnchor(step)));
    }
    return followed;
}

QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, const StepRef &from,
                                    const Progress &progress)
{
    QList<Animation> groups = asset.playableAnimations();
    // Track the animations that contain the starting frame first. A frame that is in several animations keeps
    // the position found in the first of them.
    std::stable_partition(groups.begin(), groups.end(),
                          [&](const Animation &one) { return one.shows(from.frame); });
    std::vector<bool> isGrouped(asset.frameCount());
    for (const Animation &animation : std::as_const(groups)) {
        for (const AnimationStep &step : animation.steps)
            isGrouped[step.frame] = true;
    }
    Animation rest = asset.animation({});
    rest.steps.removeIf([&](const AnimationStep &step) { return isGrouped[step.frame]; });
    groups.append(rest);

    QMap<int, QList<FollowedKey>> byFrame;
    const auto count = static_cast<double>(groups.size());
    for (double done = 0; const Animation &group : std::as_const(groups)) {
        // If this animation has a step with the same frame and keyframe as the starting step, start tracking
        // from that step.
        const QList<StepRef> run = group.stepRefs();
        const auto twin = std::ranges::find(run, from.frame, &StepRef::frame);
        const bool isTwin = !run.contains(from) && twin != run.end()
                            && findKey(asset, *twin, track) == findKey(asset, from, track);
        for (const FollowedKey &one : followAlong(asset, track, isTwin ? *twin : from, run, sequenceOf(group),
                                                  progress.stage(done / count, (done + 1) / count))) {
            QList<FollowedKey> &found = byFrame[one.step.frame];
            found.append(found.isEmpty() ? one : forStep(asset, found.first(), one.step, one.key.isAnchor()));
        }
        ++done;
    }
    QList<FollowedKey> followed;
    for (const QList<FollowedKey> &found : std::as_const(byFrame))
        followed += found;
    return followed;
}

std::optional<StepRef> stepToFollowFrom(const Asset &asset, TrackId track, const StepRef &shown,
                                        const QList<StepRef> &run)
{
    const auto isAnchor = [&](const StepRef &step) { return isAnchorOn(asset, track, step); };
    if (isAnchor(shown))
        return shown;
    if (const auto own = std::ranges::find_if(run, isAnchor); own != run.end())
        return *own;
    const std::optional<Key> key = findKey(asset, shown, track);
    const QList<StepRef> keyed = stepsWithKey(asset, track);
    const auto other = std::ranges::find_if(keyed, isAnchor);
    if (key && (key->origin == KeyOrigin::Copied || other == keyed.end()))
        return shown;
    if (keyed.isEmpty())
        return std::nullopt;
    return other == keyed.end() ? keyed.first() : *other;
}

bool isLeftOff(const Asset &asset, TrackId track, const StepRef &step, const QList<StepRef> &run)
{
    const auto isDerived = [&](const StepRef &other) {
        return findKey(asset, other, track) && !isAnchorOn(asset, track, other);
    };
    const bool isNew = asset.work.newFrames.contains(asset.frameId(step.frame));
    if (isNew || findKey(asset, step, track))
        return false;
    return findKey(asset, step.frame, track) || std::ranges::any_of(run, isDerived);
}

} // namespace hitlab
