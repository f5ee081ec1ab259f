#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the commands for a polygon's vertices, and the canvas's right-click menu.
void addVertexActions(const Workbench &bench, QMenu &parent);

} // namespace hitlab
