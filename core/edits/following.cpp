#include "core/edits/following.h"

#include "core/edits/track_edits.h"
#include "core/tracking/tracking.h"

namespace hitlab {

namespace {

/// One key that has been copied to every frame by hand is no set of anchors.
bool isSameEverywhere(const Asset &asset, TrackId track, const QList<int> &frames)
{
    const std::optional<Key> first = findKey(asset, frames.first(), track);
    return first && std::ranges::all_of(frames, [&](int frame) {
               const std::optional<Key> key = findKey(asset, frame, track);
               return key
                      && (key->place == first->place
                          || key->place
                                 == first->moved(asset.pivot(frame) - asset.pivot(frames.first())).place);
           });
}

bool isDrawnOn(const Asset &asset, TrackId track, int frame)
{
    const std::optional<Key> key = findKey(asset, frame, track);
    return key && key->origin == KeyOrigin::Drawn;
}

} // namespace

QList<FollowedKey> followAlong(const Asset &asset, TrackId track, int from, const Animation &animation,
                               const Progress &progress)
{
    QList<int> frames;
    QSet<int> seen;
    for (const int frame : animation.frames) {
        const bool isBlank = asset.art->frames[frame].art.fingerprint().box.isEmpty();
        if (!seen.contains(frame) && (frame == from || !isBlank))
            frames.append(frame);
        seen.insert(frame);
    }
    if (frames.isEmpty())
        return {};

    const bool areCopies = frames.size() > 1 && isSameEverywhere(asset, track, frames);
    const auto isAnchor = [&](int frame) {
        return frame == from || (!areCopies && isDrawnOn(asset, track, frame));
    };
    const bool isLedIn = std::ranges::none_of(std::as_const(frames), isAnchor);
    if (isLedIn)
        frames.prepend(from);
    std::vector<TrackedPicture> pictures;
    QMap<int, Box> anchors;
    for (const int frame : std::as_const(frames)) {
        if (isAnchor(frame))
            anchors[static_cast<int>(pictures.size())] = findKey(asset, frame, track)->bounds();
        pictures.push_back({asset.art->frames[frame].art.image(), asset.pivot(frame)});
    }
    const bool isLoop =
        !isLedIn && !animation.name.isEmpty() && animation.loops
        && (animation.direction == Direction::Forward || animation.direction == Direction::Reverse);
    const std::vector<Tracked> tracked =
        trackPart(pictures, anchors, isLoop ? Sequence::Loop : Sequence::Open, progress);
    if (progress.isCancelled())
        return {};

    QList<FollowedKey> followed;
    for (int i = isLedIn ? 1 : 0; i < frames.size(); ++i) {
        Key key = findKey(asset, frames[tracked[i].anchor], track)->moved(tracked[i].offset);
        // Values that were set for one frame stay on that frame.
        key.properties = findKey(asset, frames[i], track).value_or(Key{}).properties;
        key.origin = anchors.contains(i) ? KeyOrigin::Drawn
                     : tracked[i].isSure ? KeyOrigin::Followed
                                         : KeyOrigin::Unsure;
        followed.append({frames[i], key, tracked[i].confidence});
    }
    return followed;
}

QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, int from, const Progress &progress)
{
    QList<Animation> groups = asset.playableAnimations();
    // Where animations share a frame, the one with the key that was drawn knows best.
    std::stable_partition(groups.begin(), groups.end(),
                          [from](const Animation &one) { return one.frames.contains(from); });
    std::vector<bool> isGrouped(asset.frameCount());
    for (const Animation &animation : std::as_const(groups)) {
        for (const int frame : animation.frames)
            isGrouped[frame] = true;
    }
    Animation rest = asset.animation({});
    rest.frames.removeIf([&](int frame) { return isGrouped[frame]; });
    groups.append(rest);

    QMap<int, FollowedKey> followed;
    const auto count = static_cast<double>(groups.size());
    for (double done = 0; const Animation &group : std::as_const(groups)) {
        for (const FollowedKey &one :
             followAlong(asset, track, from, group, progress.stage(done / count, (done + 1) / count)))
            followed.insert(one.frame, followed.value(one.frame, one));
        ++done;
    }
    return followed.values();
}

std::optional<int> frameToFollowFrom(const Asset &asset, TrackId track, int shown, const Animation &animation)
{
    const auto isDrawn = [&](int frame) { return isDrawnOn(asset, track, frame); };
    if (isDrawn(shown))
        return shown;
    if (const auto own = std::ranges::find_if(animation.frames, isDrawn); own != animation.frames.end())
        return *own;
    const std::optional<Key> key = findKey(asset, shown, track);
    const QList<int> keyed = framesOf(asset, track);
    const auto other = std::ranges::find_if(keyed, isDrawn);
    if (key && (key->origin == KeyOrigin::Copied || other == keyed.end()))
        return shown;
    if (keyed.isEmpty())
        return std::nullopt;
    return other == keyed.end() ? keyed.first() : *other;
}

bool isLeftOff(const Asset &asset, TrackId track, int frame, const Animation &animation)
{
    const auto isDerived = [&](int other) {
        return findKey(asset, other, track) && !isDrawnOn(asset, track, other);
    };
    const bool isNew = asset.work.newFrames.contains(asset.frameId(frame));
    return !isNew && !findKey(asset, frame, track) && std::ranges::any_of(animation.frames, isDerived);
}

} // namespace hitlab
