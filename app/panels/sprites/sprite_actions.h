#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// The select tool, which starts in hand, and the probe.
void addSceneTools(const Workbench &bench, QMenu &menu);
/// Rotating, flipping, scaling and ordering the selected sprites.
void addPoseActions(const Workbench &bench, QMenu &menu);
void addSwapAction(const Workbench &bench, QMenu &menu);

} // namespace hitlab
