#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Changes to the animation that the current sprite plays. Each does nothing while it plays all frames.

/// Makes an animation of the selected frames, or of all that it plays where only one is selected, and plays
/// it.
void addAnimationOfSelected(Document::State &state);
/// Renames any animation of the current sprite.
Document::Change renameAnimationTo(const QString &name, const QString &wanted);
void removeCurrentAnimation(Document::State &state);
/// Moves it this many places down the list.
Document::Change moveCurrentAnimation(int places);
Document::Change changeCurrentAnimation(std::function<void(OwnAnimation &)> change);
Document::Change setCurrentAnimationFrames(const QList<int> &frames);
/// For the selected frames.
Document::Change setSelectedDurations(double milliseconds);
/// Moves the selected frames one place earlier, for -1, or later, for 1.
Document::Change moveSelectedFrames(int step);
/// The art keeps them. An animation keeps at least one frame.
void removeSelectedFrames(Document::State &state);

/// Mirrors the selected steps about the pivot, with their hitboxes.
void flipSelectedSteps(Document::State &state);

} // namespace hitlab::edits
