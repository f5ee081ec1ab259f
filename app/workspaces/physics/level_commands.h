#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Selects, in the grid, the level's tiles whose shapes lie within `reach` of this world point.
void pickTilesAt(const Workbench &bench, Vec2 world, double reach);
/// Adds the actions that detach a level's outlines for editing by hand and that restore the merged outlines.
/// Also posts a notice while detached outlines no longer follow the map.
void addLevelActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
