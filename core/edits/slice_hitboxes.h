#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// Adds a box hitbox for each slice (a named rectangle in the art's file), on every frame that has the slice.
/// The hitbox is named after the slice. Its kind is the one whose name begins the slice's name, such as
/// "hurt" for "hurtbox". Failing that, it is the result of kindOfSlice() if that is in `kinds`, or else
/// `fallbackKind`.
void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind);

} // namespace hitlab
