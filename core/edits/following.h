#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"
#include "core/tracking/tracking.h"

namespace hitlab {

// Carries a hitbox or a point through the frames on the pixels under it. Keys that are anchors stay.

struct FollowedKey {
    StepRef step;
    Key key;
    /// 0 to 1.
    double confidence = 1;
};

/// Whether the last step of the animation leads into its first.
Sequence sequenceOf(const Animation &animation);

/// Along these steps, with a key for each whose frame is not blank, anchors included. The key on `from` is an
/// anchor too, and leads into steps that have none. Requires that key.
QList<FollowedKey> followAlong(const Asset &asset, TrackId track, const StepRef &from,
                               const QList<StepRef> &run, Sequence sequence, const Progress &progress = {});

/// The same along each playable animation, and then along the frames that are in none.
QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, const StepRef &from,
                                    const Progress &progress = {});

/// The step to follow from when the user asks for it on the step `shown`: that one, unless its key is itself
/// a guess and there is an anchor. Nothing for a track without keys.
std::optional<StepRef> stepToFollowFrom(const Asset &asset, TrackId track, const StepRef &shown,
                                        const QList<StepRef> &run);

/// Whether the track has been switched off on this step on purpose, so that following again should leave it
/// off: the track has been carried along `run` before, and the frame is not a new one.
bool isLeftOff(const Asset &asset, TrackId track, const StepRef &step, const QList<StepRef> &run);

} // namespace hitlab
