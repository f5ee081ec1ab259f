#pragma once

#include "core/model/project.h"

// Moving work between frames by hand. Frames are indices into the art's frames, and offsets are in frame
// pixels.

namespace hitlab {

/// Moves the work of these frames `shift` frames on, and by `offset` within them. Work that it displaces, and
/// work that is shifted past either end, is kept aside as that of a lost frame. After a failure, for a shape
/// past the limits, nothing has changed.
Status moveWork(Asset &asset, const QList<int> &frames, int shift, QPoint offset);
/// Gives the work of a lost or guessed frame to the frame `target`, whose own work is kept aside. Checks and
/// the user's animations come along.
Status giveWork(Project &project, AssetId id, FrameId from, int target, QPoint offset);
/// Rejects a guess: the frame's work is kept aside, with the picture that it was made on.
void setWorkAside(Project &project, AssetId id, FrameId guessed);
/// Deletes a lost frame's work for good.
void discardLostWork(Project &project, AssetId id, FrameId lost);

} // namespace hitlab
