#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Edits to one hitbox track over a run: a list of animation steps in playing order. Positions are relative to
// each frame's pivot.

/// Switches the hitbox on for each of the `wanted` steps, by copying the previous keyframe in `run` to those
/// that have none. A step before the first keyframe gets a copy of that first one. If `run` has no keyframe,
/// any keyframe of the track is copied.
void switchOn(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<StepRef> &wanted);

/// Fills the steps between hand-drawn keyframes by linear interpolation, from the track's first keyframe in
/// `run` to its last. Those two are marked as hand-drawn. Returns how many frames were filled.
int fillInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);
/// Recomputes the interpolated keys in `run` from the keys before and after them.
void refreshInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);

/// Whether shiftKeys() moves or copies the keys. It shifts them by `shift` steps along `run`, where they
/// replace the track's existing keys. Keys that would leave the run stay where they are.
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
