#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Adds the actions that save the view or a mask as a PNG.
void addPictureActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
