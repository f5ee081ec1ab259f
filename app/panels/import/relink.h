#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Asks for the asset's file in its new place, and keeps its hitboxes. Other missing art that moved
/// with it is found too.
void relinkArt(const Workbench &bench, AssetId id);

} // namespace hitlab
