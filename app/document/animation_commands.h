#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Commands that edit the current sprite's animation. They do nothing if the sprite has no named animation
// chosen (the "all frames" entry in the list of animations).

/// Makes a new animation from the selected frames and switches to it. If only one frame is selected, uses all
/// frames of the current animation.
void addAnimationOfSelected(Document::State &state);
/// Renames the current sprite's animation `name` to `wanted`. It need not be the animation that is playing.
Document::Change renameAnimationTo(const QString &name, const QString &wanted);
void removeCurrentAnimation(Document::State &state);
/// Moves the current animation this many places down the list.
Document::Change moveCurrentAnimation(int places);
Document::Change changeCurrentAnimation(std::function<void(OwnAnimation &)> change);
Document::Change setCurrentAnimationFrames(const QList<int> &frames);
/// Sets the duration of each selected frame.
Document::Change setSelectedDurations(double milliseconds);
/// Moves the selected frames one place earlier if `step` is -1, or one place later if it is 1.
Document::Change moveSelectedFrames(int step);
/// Removes the selected frames from the animation, but not from the art. At least one frame remains.
void removeSelectedFrames(Document::State &state);

/// Mirrors the selected animation steps about the pivot, together with their hitboxes.
void flipSelectedSteps(Document::State &state);

} // namespace hitlab::edits
