#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Edits to one hitbox track over a run: a list of animation steps in playing order. Positions are relative to
// each frame's pivot.

/// Makes the hitbox present on each of the `wanted` steps. A step without a keyframe gets a copy of the
/// previous keyframe in `run`, or of the first one if none comes before it. If `run` has no keyframe, any
/// keyframe of the track is copied.
void switchOn(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<StepRef> &wanted);

/// Fills the steps between hand-drawn keyframes by linear interpolation, from the track's first keyframe in
/// `run` to its last. Those two are marked as hand-drawn. Returns how many frames were filled.
int fillInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);
/// Recomputes the interpolated keys in `run` from the keys before and after them.
void refreshInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);

/// Whether shiftKeys() moves keyframes or copies them. That function takes the keyframes at the indices
/// `entries` of `run`, and puts them `shift` steps later, replacing any that are there. A keyframe that would
/// land outside `run` stays where it is.
enum class Shifting { Moves, Copies };
void shiftKeys(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<int> &entries, int shift,
               Shifting shifting);

/// Copies keys from the step `from` to each target, keeping their size and their position relative to the
/// pivot. A target's key of the same name is replaced.
void copyKeys(Asset &asset, const StepRef &from, const QList<Key> &keys, const QList<StepRef> &targets);

/// True if the hitbox does not move during `run`: it has keyframes on two or more steps, all at the same
/// offset from the frame's pivot.
bool standsStill(const Asset &asset, TrackId track, const QList<StepRef> &run);

} // namespace hitlab
