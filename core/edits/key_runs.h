#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Changes to one track along a run of steps, in the order of an animation. Places count from each frame's
// pivot.

/// Gives each of the `wanted` steps that lacks the track a copy of the key nearest to it in `run`, the
/// earlier one first; or of any key of the track, where `run` has none.
void switchOn(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<StepRef> &wanted);

/// Fills the frames between the track's first and last key in `run` with even steps from each drawn key to
/// the next. The first and last become drawn ones. Returns how many frames were filled.
int fillInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);
/// Brings the in-betweens of `run` into line with the keys around them.
void refreshInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run);

/// Takes the keys at these places of `run` `shift` places on, where they replace what the track has. Keys
/// that would leave the run stay.
enum class Shifting { Moves, Copies };
void shiftKeys(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<int> &entries, int shift,
               Shifting shifting);

/// Copies keys of `from` to the same place relative to each target's pivot, at the same size. A key of the
/// same name there is replaced.
void copyKeys(Asset &asset, const StepRef &from, const QList<Key> &keys, const QList<StepRef> &targets);

/// True if the track has keys on two or more steps of `run`, all at the same place from their pivots.
bool standsStill(const Asset &asset, TrackId track, const QList<StepRef> &run);

} // namespace hitlab
