#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the action that toggles presentation mode: full screen with large text.
void addPresentAction(const Workbench &bench, QMenu &menu);

} // namespace hitlab
