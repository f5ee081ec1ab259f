#pragma once

#include "core/export/export_plan.h"

namespace hitlab {

// A helper is a file that a format adds to every export, such as a script. Two copies of it under one
// ExportPlan::helperRoot would break the game's build.

/// Leaves out each helper that another folder under the root already has.
void dropHelpersOnDisk(ExportPlan &plan);
/// Leaves out each helper that an earlier plan writes under the same root.
void dropRepeatedHelpers(QList<ExportPlan> &plans);

} // namespace hitlab
