#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

void addFitActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
