#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// Adds a box for each of the file's slices on each frame that shows it, named after the slice. Its kind
/// is one whose name is in the slice's, such as "hurt" for "hurtbox", or else `fallbackKind`.
void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind);

} // namespace hitlab
