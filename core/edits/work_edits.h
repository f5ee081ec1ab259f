#pragma once

#include "core/model/project.h"

// Moves the user's work (a frame's hitboxes, points, pivot, properties and mask edits) between frames. Frames
// are indices into the art's frames, and offsets are in frame pixels.

namespace hitlab {

/// Moves the hitboxes and other edits of each of these frames to the frame `shift` places later, and offsets
/// them by `offset` pixels. Edits that are overwritten, or pushed past the first or last frame, are kept in
/// Work::lostFrames. Fails and changes nothing if a shape would exceed the limits.
Status moveWork(Asset &asset, const QList<int> &frames, int shift, QPoint offset);
/// Moves the hitboxes and other edits of the frame `from` to the frame `target`. `from` is either no longer
/// in the art, or was matched to the new art only by a guess. The target's previous edits are kept in
/// Work::lostFrames. Saved checks and user-defined animations that used `from` now use the target.
Status giveWork(Project &project, AssetId id, FrameId from, int target, QPoint offset);
/// Rejects a guess about which new frame an old frame became. The frame's hitboxes and other edits move to
/// Work::lostFrames, together with the picture that they were made for.
void setWorkAside(Project &project, AssetId id, FrameId guessed);
/// Permanently deletes the hitboxes and other edits of a frame that is gone from the art.
void discardLostWork(Project &project, AssetId id, FrameId lost);

} // namespace hitlab
