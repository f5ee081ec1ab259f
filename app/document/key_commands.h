#pragma once

#include "app/document/document.h"
#include "core/edits/key_runs.h"
#include "core/edits/set_up.h"

namespace hitlab::edits {

// Commands that edit the selected keys (keyframes of hitboxes or points), on one frame or on several.

/// A selected track on a step where it has a key.
struct SelectedKey {
    Asset &asset;
    StepRef step;
    Key key;
    Track track;
};

void forEachSelectedKey(Document::State &state, const std::function<void(const SelectedKey &)> &visit);
/// Replaces each selected key with the result of `change`. The key then counts as drawn by the user, and the
/// in-betweens next to it are updated.
Document::Change eachSelectedKey(std::function<Key(const Key &)> change);
/// Moves the selected keys. `by` is in frame pixels.
Document::Change moveKeys(Vec2 by);

/// Selects these tracks at these positions (`entries`) of the current sprite's animation, and shows
/// `shownEntry`.
void selectCells(Document::State &state, const QList<TrackId> &tracks, const QList<int> &entries,
                 int shownEntry);
/// Adds a point to the current sprite's frame, and selects it.
void addPoint(Document::State &state, Vec2 position);

/// Gives each selected cell that has no key a copy of the nearest key on its track.
void switchOnSelected(Document::State &state);
/// Like switchOnSelected(), but if every selected cell already has a key, removes those keys.
void toggleSelected(Document::State &state);
void switchOnEverywhere(Document::State &state);
/// Interpolates each selected track over the selected range of frames. If only one frame is selected,
/// interpolates between the track's keys in the whole animation.
void makeInBetweens(Document::State &state);
/// Moves the selected keys `shift` frames along the animation. The selection moves with them.
Document::Change shiftSelected(int shift, Shifting shifting);
/// Adds keys to the selected frames for the tracks that have keys on the neighbouring frames. Returns those
/// tracks.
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
