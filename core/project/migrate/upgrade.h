#pragma once

#include "core/matching/art_change.h"

namespace hitlab::migrate {

// The part of an upgrade from format versions 1 to 3 that needs the art.

/// The current importer places some pictures differently within their frames than older versions did. For an
/// asset from an older project, this adds those offsets to `change`, because comparing pictures cannot reveal
/// them. It reads files, and may run on a worker thread.
void amendChange(const Asset &asset, ArtChange &change);
/// Completes the asset's upgrade, if it is unfinished. Call it just before takeArt().
void finishUpgrade(Project &project, AssetId id, const ArtChange &change);

} // namespace hitlab::migrate
