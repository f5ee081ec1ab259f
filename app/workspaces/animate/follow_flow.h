#pragma once

#include "app/document/follow_commands.h"
#include "app/workbench/workbench.h"

namespace hitlab {

/// Follows the art with these tracks of the current sprite in the background, as one undo step, and says
/// where it was unsure.
void startFollowing(const Workbench &bench, const QList<TrackId> &tracks, edits::FollowSpan span);
/// Gives the selected frames the tracks of their neighbours, placed on their own art.
void fillSelectedFrames(const Workbench &bench);
/// Shows and selects the next key after the one on show that following was unsure of.
void showNextUnsureKey(Document &document);

} // namespace hitlab
