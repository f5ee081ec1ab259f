#pragma once

#include "app/panels/fit/fitter.h"

namespace hitlab {

void addFitActions(const Workbench &bench, QMenu &menu, Fitter &fitter);

} // namespace hitlab
