#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Changes to one track along a run of steps, in animation order. Positions are relative to each frame's
// pivot.

/// Gives each of the `wanted` steps that lacks the track a copy of the previous key in `run`. A step before
/// the first key gets a copy of that first key. If `run` has no key, any key of the track is copied.
void switchOn(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<StepRef> &wanted);

/// Interpolates linearly from each drawn key to the next, between the track's first and last key in `run`.
/// The first and last keys become drawn keys. Returns how many frames were filled.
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

/// True if the track has keys on two or more steps of `run`, all at the same place from their pivots.
bool standsStill(const Asset &asset, TrackId track, const QList<StepRef> &run);

} // namespace hitlab
