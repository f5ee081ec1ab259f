#pragma once

#include "core/model/project.h"

// Moves the user's work (a frame's hitboxes, points, pivot, properties and mask edits) between frames. Frames
// are indices into the art's frames, and offsets are in frame pixels.

namespace hitlab {

/// Moves the hitboxes and other work of these frames by `shift` frames and by `offset` pixels. Work that is
/// overwritten, or shifted past either end, is kept in Work::lostFrames. Fails and changes nothing if a shape
/// would exceed the limits.
Status moveWork(Asset &asset, const QList<int> &frames, int shift, QPoint offset);
/// Moves the hitboxes and other work of `from` to the frame `target`. `from` is a frame that is gone from the
/// art, or whose match was only guessed. The target's previous work is kept in Work::lostFrames. Checks and
/// user-defined animations are pointed at the target.
Status giveWork(Project &project, AssetId id, FrameId from, int target, QPoint offset);
/// Rejects a guessed frame match. The frame's hitboxes and other work move to Work::lostFrames, with the
/// picture that they were made on.
void setWorkAside(Project &project, AssetId id, FrameId guessed);
/// Permanently deletes the hitboxes and other work of a frame that is gone from the art.
void discardLostWork(Project &project, AssetId id, FrameId lost);

} // namespace hitlab
