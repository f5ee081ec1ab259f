#include "app/document/follow_commands.h"

#include "core/edits/track_edits.h"

namespace hitlab::edits {

namespace {

QList<FollowedKey> followWhereOn(const Asset &asset, TrackId track, const Progress &progress)
{
    const QList<Animation> animations = asset.playableAnimations();
    QList<FollowedKey> followed;
    for (const Animation &animation : animations.isEmpty() ? QList{asset.animation({})} : animations) {
        QList<StepRef> run = animation.stepRefs();
        run.removeIf([&](const StepRef &step) { return !findKey(asset, step, track); });
        if (run.isEmpty() || progress.isCancelled())
            continue;
        const auto isAnchor = [&](const StepRef &step) { return findKey(asset, step, track)->isAnchor(); };
        const auto anchor = std::ranges::find_if(std::as_const(run), isAnchor);
        const StepRef from = anchor == run.cend() ? run.first() : *anchor;
        followed += followAlong(asset, track, from, run, sequenceOf(animation), progress.stage(0, 0));
        // Tracking normally starts from a keyframe that was made for its own frame (Key::isAnchor()). If
        // there was none, mark the starting keyframe as copied, so that it does not pass for a hand-drawn one
        // and later tracking may overwrite it.
        for (FollowedKey &one : followed) {
            if (one.step == from && !isAnchor(from))
                one.key.origin = KeyOrigin::Copied;
        }
    }
    return followed;
}

QList<FollowedKey> followFromNeighbour(const Document::State &state, TrackId track, const Progress &progress)
{
    const Asset &asset = state.project.assetOf(*state.currentSprite());
    const QList<StepRef> run = state.animationOf(*state.currentSprite()).stepRefs();
    const QList<int> entries = state.selectedEntries();
    for (const int entry : {entries.first() - 1, entries.last() + 1}) {
        if (entry < 0 || entry >= run.size() || !findKey(asset, run[entry], track))
            continue;
        QList<StepRef> way = state.selectedSteps();
        way.insert(entry < entries.first() ? 0 : way.size(), run[entry]);
        QList<FollowedKey> followed = followAlong(asset, track, run[entry], way, Sequence::Open, progress);
        followed.removeIf([&](const FollowedKey &one) { return one.step == run[entry]; });
        return followed;
    }
    return {};
}

QList<FollowedKey> followTrack(const Document::State &state, TrackId track, FollowSpan span,
                               const Progress &progress)
{
    const Sprite &sprite = *state.currentSprite();
    const Asset &asset = state.project.assetOf(sprite);
    const Animation animation = state.animationOf(sprite);
    const std::optional<StepRef> from =
        stepToFollowFrom(asset, track, state.stepOf(sprite), animation.stepRefs());
    if (!from)
        return {};
    if (span == FollowSpan::FromNeighbour)
        return followFromNeighbour(state, track, progress);
    if (span == FollowSpan::WhereOn)
        return followWhereOn(asset, track, progress);

    QList<FollowedKey> followed =
        span == FollowSpan::Everywhere
            ? followEverywhere(asset, track, *from, progress)
            : followAlong(asset, track, *from, animation.stepRefs(), sequenceOf(animation), progress);
    if (span == FollowSpan::Selection && !state.entries.isEmpty() && !state.keys.isEmpty()) {
        followed.removeIf([selected = state.selectedSteps()](const FollowedKey &one) {
            return !selected.contains(one.step);
        });
    } else if (state.project.kinds[asset.work.tracks.find(track)->kind].role == Role::Attack
               && stepsWithKey(asset, track).size() > 1) {
        // For an attack hitbox, update only the frames that already have it. Adding it to more frames would
        // change the attack's timing.
        followed.removeIf([&](const FollowedKey &one) { return !findKey(asset, one.step, track); });
    } else {
        QList<StepRef> leftOff;
        for (const Animation &group :
             span == FollowSpan::Everywhere ? asset.playableAnimations() : QList{animation}) {
            const QList<StepRef> run = group.stepRefs();
            std::ranges::copy_if(run, std::back_inserter(leftOff),
                                 [&](const StepRef &step) { return isLeftOff(asset, track, step, run); });
        }
        followed.removeIf([&](const FollowedKey &one) { return leftOff.contains(one.step); });
    }
    return followed;
}

} // namespace

bool followsByItself(const Track &track, const KindTable &kinds)
{
    return track.kind.isEmpty() || kinds[track.kind].followsArt;
}

QList<TrackId> tracksToFollow(const Document::State &state)
{
    QList<TrackId> tracks;
    if (!state.currentSprite())
        return tracks;
    const QList<TrackId> selected = state.selectedTracks();
    for (const Track &track : state.project.assetOf(*state.currentSprite()).work.tracks.all()) {
        if (selected.isEmpty() ? followsByItself(track, state.project.kinds) && state.isEditable(track.id)
                               : selected.contains(track.id))
            tracks.append(track.id);
    }
    return tracks;
}

QList<FollowedKey> followTracks(const Document::State &state, const QList<TrackId> &tracks, FollowSpan span,
                                const Progress &progress)
{
    QList<FollowedKey> followed;
    const auto count = static_cast<double>(tracks.size());
    for (double done = 0; const TrackId track : tracks) {
        followed += followTrack(state, track, span, progress.stage(done / count, (done + 1) / count));
        ++done;
    }
    return followed;
}

} // namespace hitlab::edits
