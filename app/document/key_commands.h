#pragma once

#include "app/document/document.h"
#include "core/edits/key_runs.h"
#include "core/edits/set_up.h"

namespace hitlab::edits {

// Commands that edit the selected keys (keyframes of hitboxes or points), on one frame or on several.

/// A selected keyframe, with the animation step that it is on.
struct SelectedKey {
    Asset &asset;
    StepRef step;
    Key key;
    Track track;
};

void forEachSelectedKey(Document::State &state, const std::function<void(const SelectedKey &)> &visit);
/// Replaces each selected keyframe with the result of `change`. The keyframe then counts as drawn by the
/// user, and the interpolated keyframes next to it are recomputed.
Document::Change eachSelectedKey(std::function<Key(const Key &)> change);
/// Moves the selected keys. `by` is in frame pixels.
Document::Change moveKeys(Vec2 by);

/// Selects cells in the track sheet: the rows of `tracks`, at the step indices `entries` of the current
/// sprite's animation. The sprite then shows the step `shownEntry`.
void selectCells(Document::State &state, const QList<TrackId> &tracks, const QList<int> &entries,
                 int shownEntry);
/// Adds a point to the current sprite's frame, and selects it.
void addPoint(Document::State &state, Vec2 position);

/// Fills each empty selected cell of the track sheet with a copy of the nearest keyframe on the same track.
void switchOnSelected(Document::State &state);
/// Like switchOnSelected(), but if every selected cell already has a key, removes those keys.
void toggleSelected(Document::State &state);
void switchOnEverywhere(Document::State &state);
/// Generates in-between keyframes for each selected track, by interpolating between its existing keyframes.
/// Works on the selected range of frames, or on the whole animation if only one frame is selected.
void makeInBetweens(Document::State &state);
/// Moves the selected keys `shift` frames along the animation. The selection moves with them.
Document::Change shiftSelected(int shift, Shifting shifting);
/// Gives the selected frames the hitboxes and points that the frames before and after them have. Returns the
/// tracks that were filled in.
QList<TrackId> fillFromNeighbours(Document::State &state);

/// Copies the selected keys to every animation step that shows the same frame. If no key is selected, copies
/// all keys of the selected frames.
void applySelectedToEveryUse(Document::State &state);

/// Returns a copy of the selected keys, or of all keys on the selected frames if no key is selected.
SetUp liftSelected(const Document::State &state);
/// Pastes the keys from the first selected frame onwards, and selects them. Keys copied from a single frame
/// are pasted onto every selected frame.
Document::Change pasteKeys(const SetUp &keys);

} // namespace hitlab::edits
