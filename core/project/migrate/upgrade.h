#pragma once

#include "core/matching/art_change.h"

namespace hitlab::migrate {

// The part of an upgrade from format versions 1 to 3 that needs the art.

/// Adds to `change` the differences in an older project that comparing pictures cannot reveal. It reads
/// files, and may run on a worker thread.
void amendChange(const Asset &asset, ArtChange &change);
/// Completes the asset's upgrade, if it is unfinished. Call it just before takeArt().
void finishUpgrade(Project &project, AssetId id, const ArtChange &change);

} // namespace hitlab::migrate
