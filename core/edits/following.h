#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"
#include "core/tracking/tracking.h"

namespace hitlab {

// Following means motion tracking: a hitbox or point is moved from frame to frame with the pixels under it.
// Anchor keys (see Key::isAnchor()) are the fixed starting points, and are not moved.

struct FollowedKey {
    StepRef step;
    Key key;
    /// How reliable the tracked position is, from 0 to 1.
    double confidence = 1;
};

/// Returns Sequence::Loop if the animation's last step leads into its first, and otherwise Sequence::Open.
Sequence sequenceOf(const Animation &animation);

/// Motion-tracks the hitbox or point through the animation steps in `run`. Returns a keyframe for each step
/// whose frame is not blank, including the hand-placed (anchor) keyframes. The track must have a keyframe on
/// `from`. That keyframe counts as an anchor, and tracking starts from it if `run` has no anchor.
QList<FollowedKey> followAlong(const Asset &asset, TrackId track, const StepRef &from,
                               const QList<StepRef> &run, Sequence sequence, const Progress &progress = {});

/// Like followAlong(), for each playable animation and then for the frames that are in no animation.
QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, const StepRef &from,
                                    const Progress &progress = {});

/// Chooses the step from which motion tracking starts, when the user is viewing the step `shown`. A step with
/// a hand-placed (anchor) keyframe is preferred: first `shown`, then one in `run`. Next comes `shown` if its
/// keyframe is a copy, then any other step with an anchor, then `shown` if it has a keyframe, and lastly any
/// step with a keyframe. Empty for a track without keyframes.
std::optional<StepRef> stepToFollowFrom(const Asset &asset, TrackId track, const StepRef &shown,
                                        const QList<StepRef> &run);

/// True if the user seems to have removed the hitbox from this step on purpose, so motion tracking must not
/// add it back. The step must have no keyframe on the track. In addition, either the step's frame has such a
/// keyframe, or other steps in `run` have generated ones. Always false for a frame that was newly added to
/// the art.
bool isLeftOff(const Asset &asset, TrackId track, const StepRef &step, const QList<StepRef> &run);

} // namespace hitlab
