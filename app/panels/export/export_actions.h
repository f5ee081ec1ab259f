#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

void addExportActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
