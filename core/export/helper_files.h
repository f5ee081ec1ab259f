#pragma once

#include "core/export/export_plan.h"

namespace hitlab {

// A helper is a file that a format adds to every export, such as a script. Two copies of it under one
// ExportPlan::helperRoot would break the game's build.

/// Removes from the plan each helper file that already exists in another folder under the helper root.
void dropHelpersOnDisk(ExportPlan &plan);
/// Removes from each plan the helper files that an earlier plan writes under the same helper root.
void dropRepeatedHelpers(QList<ExportPlan> &plans);

} // namespace hitlab
