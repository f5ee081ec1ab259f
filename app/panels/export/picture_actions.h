#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// The actions that save the view or a mask as a PNG.
void addPictureActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
