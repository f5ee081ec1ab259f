#pragma once

#include "core/matching/art_change.h"

namespace hitlab::migrate {

// The part of an upgrade from format versions 1 to 3 that needs the art.

/// Adds to `change` what comparing the pictures of an older project cannot reveal. It reads files, and may
/// run on a worker.
void amendChange(const Asset &asset, ArtChange &change);
/// Call it just before takeArt(). It does nothing for an asset whose upgrade is finished.
void finishUpgrade(Project &project, AssetId id, const ArtChange &change);

} // namespace hitlab::migrate
