#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Asks the user where the asset's file has moved to, and reloads it, keeping the hitboxes. Also relinks
/// other missing art that moved to the same place.
void relinkArt(const Workbench &bench, AssetId id);

} // namespace hitlab
