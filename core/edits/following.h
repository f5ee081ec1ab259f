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

/// Tracks the hitbox or point through the steps of `run`. Returns a key for each step whose frame is not
/// blank, including the anchor keys. The track must have a key on `from`. That key counts as an anchor, and
/// tracking starts from it if `run` has no anchor.
QList<FollowedKey> followAlong(const Asset &asset, TrackId track, const StepRef &from,
                               const QList<StepRef> &run, Sequence sequence, const Progress &progress = {});

/// Like followAlong(), for each playable animation and then for the frames that are in no animation.
QList<FollowedKey> followEverywhere(const Asset &asset, TrackId track, const StepRef &from,
                                    const Progress &progress = {});

/// Chooses the step to start motion tracking from, when the user gives the command on the step `shown`. It is
/// `shown` itself, unless the key there was generated and the track has an anchor key on another step. Empty
/// for a track without keys.
std::optional<StepRef> stepToFollowFrom(const Asset &asset, TrackId track, const StepRef &shown,
                                        const QList<StepRef> &run);

/// True if the user seems to have switched the track off on this step, so motion tracking must not add a key
/// there. That is assumed if `run` was tracked before and the frame is not new.
bool isLeftOff(const Asset &asset, TrackId track, const StepRef &step, const QList<StepRef> &run);

} // namespace hitlab
