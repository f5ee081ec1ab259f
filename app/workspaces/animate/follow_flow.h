#pragma once

#include "app/document/follow_commands.h"
#include "app/workbench/workbench.h"

namespace hitlab {

/// Starts automatic tracking, which moves these tracks of the current sprite along with the art. Runs in the
/// background, adds one undo step, and reports uncertain keys.
void startFollowing(const Workbench &bench, const QList<TrackId> &tracks, edits::FollowSpan span);
/// Gives the selected frames the hitboxes and points that the frames before and after them have. Then uses
/// automatic tracking to align them with each frame's art.
void fillSelectedFrames(const Workbench &bench);
/// Shows and selects the next key that automatic tracking marked as uncertain.
void showNextUnsureKey(Document &document);

} // namespace hitlab
