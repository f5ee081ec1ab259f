#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the actions for the drop test and the walker. Call this before newTestBar(), which uses them.
void addTestActions(const Workbench &bench, QMenu &menu);
/// Creates the bar of physics test settings: the pixels per metre, whether the ground's shapes are merged,
/// and the size and speed of the simulated player (the walker).
QWidget *newTestBar(const Workbench &bench);

} // namespace hitlab
