#pragma once

#include "app/workbench/workspace.h"

namespace hitlab {

/// The workspace for one character's animations, and for its boxes and points over time.
std::unique_ptr<Workspace> newAnimateWorkspace(const Workbench &bench);

} // namespace hitlab
