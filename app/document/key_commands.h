#pragma once

#include "app/document/document.h"
#include "core/edits/key_runs.h"
#include "core/edits/set_up.h"

namespace hitlab::edits {

// Changes to the selected keys, be they hitboxes or points, on one frame or many.

/// A selected track on a step where it has a key.
struct SelectedKey {
    Asset &asset;
    StepRef step;
    Key key;
    Track track;
};

void forEachSelectedKey(Document::State &state, const std::function<void(const SelectedKey &)> &visit);
/// Replaces each selected key with what `change` makes of it. It then counts as drawn, and the in-betweens
/// around it follow.
Document::Change eachSelectedKey(std::function<Key(const Key &)> change);
/// In frame pixels.
Document::Change moveKeys(Vec2 by);

/// Selects these tracks on these places of the current sprite's animation, and shows one of the places.
void selectCells(Document::State &state, const QList<TrackId> &tracks, const QList<int> &entries,
                 int shownEntry);
/// Adds a point to the current sprite's frame, and selects it.
void addPoint(Document::State &state, Vec2 position);

/// Gives each selected cell that has no key a copy of its track's nearest.
void switchOnSelected(Document::State &state);
/// The same, unless all of them have keys: those are then removed.
void toggleSelected(Document::State &state);
void switchOnEverywhere(Document::State &state);
/// Fills the frames between the selected keys of each track; with one frame selected, between the keys around
/// it.
void makeInBetweens(Document::State &state);
/// Takes the selected keys along the animation, and the selection with them.
Document::Change shiftSelected(int shift, Shifting shifting);
/// Gives each selected frame the tracks that are on in its neighbours. Returns those tracks.
QList<TrackId> fillFromNeighbours(Document::State &state);

/// Gives every step that shows one of the selected frames the keys that are selected; without any, all of its
/// keys.
void applySelectedToEveryUse(Document::State &state);

/// The selected keys, or without any all keys of the selected frames.
SetUp liftSelected(const Document::State &state);
/// Puts the keys on the selected frames and after them, and selects them. One frame's go to each selected
/// frame.
Document::Change pasteKeys(const SetUp &keys);

} // namespace hitlab::edits
