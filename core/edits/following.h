#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"

namespace hitlab {

// Carries a hitbox or a point through the frames on the pixels under it. Drawn keys are anchors, and stay.

struct FollowedKey {
    /// An index into the art's frames.
    int frame = 0;
    Key key;
    /// 0 to 1.
    double confidence = 1;
};

/// Along one animation, with a key for each of its frames that is not blank, anchors included. The key on the
/// frame `from` is an anchor too, and leads into an animation that has none. Requires that key.
QList<FollowedKey> followAlong(const Asset &asset, TrackId track, int from, const Animation &animation,
                               const Progress &progress = {});

/// The same along each playable animation, and then along the frames that are in none.
QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, int from,
                                    const Progress &progress = {});

/// The frame to follow from when the user asks for it on the frame `shown`: that one, unless its key is
/// itself a guess and there is a drawn one. Nothing for a track without keys.
std::optional<int> frameToFollowFrom(const Asset &asset, TrackId track, int shown,
                                     const Animation &animation);

/// Whether the track has been switched off on this frame on purpose, so that following again should leave it
/// off: the track has been carried along its animation before, and the frame is not a new one.
bool isLeftOff(const Asset &asset, TrackId track, int frame, const Animation &animation);

} // namespace hitlab
