#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the Save to Game action, which previews the changes to the game's own files and then writes them.
void addSaveToGameAction(const Workbench &bench, QMenu &menu);

} // namespace hitlab
