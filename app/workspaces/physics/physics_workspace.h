#pragma once

#include "app/workbench/workspace.h"

namespace hitlab {

class Fitter;

/// The workspace for fitting bodies, giving them materials and testing them.
std::unique_ptr<Workspace> newPhysicsWorkspace(const Workbench &bench, Fitter &fitter);

} // namespace hitlab
