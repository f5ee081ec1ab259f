#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Changes to one track along a run of steps, in animation order. Positions are relative to each frame's
// pivot.

/// Gives each of the `wanted` steps that lacks the track a copy of the nearest key in `run`; the earlier key
/// wins a tie. If `run` has no key, any key of the track is copied.
void switchOn(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<StepRef> &wanted);

/// Interpolates linearly from each drawn key to the next, between the track's first and last key in `run`.
/// The first and last keys become drawn keys. Returns how many frames were filled.
int fillInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);
/// Brings the in-betweens of `run` into line with the keys around them.
void refreshInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);

/// Shifting moves or copies keys by `shift` places along `run`, where they replace the track's keys. Keys
/// that would leave the run stay where they are.
enum class Shifting { Moves, Copies };
void shiftKeys(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<int> &entries, int shift,
               Shifting shifting);

/// Copies keys of `from` to the same place relative to each target's pivot, at the same size. A key of the
/// same name there is replaced.
void copyKeys(Asset &asset, const StepRef &from, const QList<Key> &keys, const QList<StepRef> &targets);

/// True if the track has keys on two or more steps of `run`, all at the same place from their pivots.
bool standsStill(const Asset &asset, TrackId track, const QList<StepRef> &run);

} // namespace hitlab
