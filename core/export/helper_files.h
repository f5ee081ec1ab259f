#pragma once

#include "core/export/export_plan.h"

namespace hitlab {

// A helper is a file that a format adds to every export, such as a script. Two copies of it under one
// ExportPlan::helperRoot would break the game's build.

/// Removes a support file, such as a loader script, from the plan if the same game already has a copy in
/// another folder.
void dropHelpersOnDisk(ExportPlan &plan);
/// Removes from each plan the helper files that an earlier plan writes under the same helper root.
void dropRepeatedHelpers(QList<ExportPlan> &plans);

} // namespace hitlab
