#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Opens a field on the canvas, beside the box or point that has just been made, for its name. Enter, Escape
/// or a click elsewhere closes it.
void promptForName(const Workbench &bench);

} // namespace hitlab
