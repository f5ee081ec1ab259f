#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Selects in the grid the tiles whose shapes a level has within `reach` of this place in the world.
void pickTilesAt(const Workbench &bench, Vec2 world, double reach);
/// Adds the way back to a level's merged outlines, and a notice that offers it when they stop following.
void addLevelActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
