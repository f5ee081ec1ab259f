#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

void addAnalyseActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
