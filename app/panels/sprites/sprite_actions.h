#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the Select tool, which is the active tool at start.
void addSelectTool(const Workbench &bench, QMenu &menu);
/// Adds the actions that rotate, flip, scale and reorder the selected sprites.
void addPoseActions(const Workbench &bench, QMenu &parent);
void addPlaybackActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
