#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// Adds a box for each of the file's slices on each frame that shows it, named after the slice. The box gets
/// the kind whose name occurs in the slice's name, such as "hurt" for "hurtbox", or else `fallbackKind`.
void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind);

} // namespace hitlab
