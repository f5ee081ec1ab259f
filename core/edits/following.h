#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"
#include "core/tracking/tracking.h"

namespace hitlab {

// Following: moves a hitbox or a point from frame to frame by tracking the pixels under it. Anchor keys (see
// Key::isAnchor()) are not moved.

struct FollowedKey {
    StepRef step;
    Key key;
    /// 0 to 1.
    double confidence = 1;
};

/// Whether the last step of the animation leads into its first.
Sequence sequenceOf(const Animation &animation);

/// Follows the track through the steps of `run`, and returns a key for each step whose frame is not blank,
/// anchors included. The track must have a key on `from`. That key counts as an anchor, and is the starting
/// point for steps that have no anchor.
QList<FollowedKey> followAlong(const Asset &asset, TrackId track, const StepRef &from,
                               const QList<StepRef> &run, Sequence sequence, const Progress &progress = {});

/// Like followAlong(), for each playable animation and then for the frames that are in no animation.
QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, const StepRef &from,
                                    const Progress &progress = {});

/// The step from which following starts when the user asks for it on the step `shown`. That is `shown`
/// itself, unless its key is only a guess and the track has an anchor. Empty for a track without keys.
std::optional<StepRef> stepToFollowFrom(const Asset &asset, TrackId track, const StepRef &shown,
                                        const QList<StepRef> &run);

/// True if the user seems to have switched the track off on this step, so following again should leave it
/// off. That is assumed when the track was followed along `run` before and the frame is not new.
bool isLeftOff(const Asset &asset, TrackId track, const StepRef &step, const QList<StepRef> &run);

} // namespace hitlab
