#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

class ImportFlow;

/// Lays the features' panels out around the canvas, and registers them.
void addDocks(const Workbench &bench, ImportFlow &imports);
/// Their buttons are actions of the menus, which must be there.
void addAnimateDocks(const Workbench &bench);
void addPhysicsDocks(const Workbench &bench);

} // namespace hitlab
