#pragma once

#include "core/model/project.h"

// Moving work between frames by hand. Frames are indices into the art's frames, and offsets are in frame
// pixels.

namespace hitlab {

/// Moves the work of these frames by `shift` frames, and by `offset` pixels within them. Work that is
/// overwritten, or shifted past either end, is kept as the work of a lost frame. If a shape would exceed the
/// limits, it fails and changes nothing.
Status moveWork(Asset &asset, const QList<int> &frames, int shift, QPoint offset);
/// Gives the work of a lost or guessed frame to the frame `target`, whose own work is kept aside. Checks and
/// the user's animations come along.
Status giveWork(Project &project, AssetId id, FrameId from, int target, QPoint offset);
/// Rejects a guess: the frame's work is kept aside, with the picture that it was made on.
void setWorkAside(Project &project, AssetId id, FrameId guessed);
/// Deletes a lost frame's work for good.
void discardLostWork(Project &project, AssetId id, FrameId lost);

} // namespace hitlab
