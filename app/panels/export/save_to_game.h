#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the action that shows what a write-back would change, and then makes it.
void addSaveToGameAction(const Workbench &bench, QMenu &menu);

} // namespace hitlab
