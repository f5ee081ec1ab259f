#pragma once

#include "app/workbench/workspace.h"

namespace hitlab {

class Fitter;
class ImportFlow;

/// The workspace for posing sprites and comparing the verdicts of the collision methods.
std::unique_ptr<Workspace> newCompareWorkspace(const Workbench &bench, ImportFlow &imports, Fitter &fitter);

} // namespace hitlab
