#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the actions for the drop test and the walker. Call this before newTestBar(), which uses them.
void addTestActions(const Workbench &bench, QMenu &menu);
/// Makes the bar of test settings: the world's scale, whether the ground is merged, and the walker's size and
/// speed.
QWidget *newTestBar(const Workbench &bench);

} // namespace hitlab
