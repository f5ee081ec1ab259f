#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// The select tool, which starts in hand.
void addSelectTool(const Workbench &bench, QMenu &menu);
/// Rotating, flipping, scaling and ordering the selected sprites.
void addPoseActions(const Workbench &bench, QMenu &menu);
void addPlaybackActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
