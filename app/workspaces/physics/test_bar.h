#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// The drop test and the walker, which the bar needs.
void addTestActions(const Workbench &bench, QMenu &menu);
/// The scale of the world, whether its ground is merged, and the walker's size and speed.
QWidget *newTestBar(const Workbench &bench);

} // namespace hitlab
