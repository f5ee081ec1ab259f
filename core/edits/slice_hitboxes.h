#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// Adds a box for each slice (a named rectangle in the art's file) on each frame that shows the slice, named
/// after the slice. The box gets the kind that the slice's name starts with, such as "hurt" for "hurtbox".
/// Failing that, it gets the kind from kindOfSlice() if `kinds` has it, or else `fallbackKind`.
void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind);

} // namespace hitlab
