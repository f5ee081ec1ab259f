#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the tools that draw and edit hitboxes and masks, and the commands that act on them.
void addHitboxActions(const Workbench &bench, QMenu &menu);
/// Adds a brush size field at the end of the tool bar, shown while the brush or the eraser is the active
/// tool.
void addBrushSize(const Workbench &bench, QToolBar &bar);

} // namespace hitlab
