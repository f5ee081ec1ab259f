#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// Opens a name field on the canvas, beside the box or point that was just drawn. Enter, Escape or a click
/// outside the field closes it.
void promptForName(const Workbench &bench);

} // namespace hitlab
