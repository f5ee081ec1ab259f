#pragma once

#include "core/export/export_plan.h"

namespace hitlab {

/// Fails when a file would replace one of the plan's inputs.
Status checkInputsSurvive(const ExportPlan &plan);

struct ExportReport {
    QStringList files;
    QStringList warnings;
    QStringList refusals;
    /// A warning for each file whose old content was kept as a backup.
    QStringList backups;
};

/// Writes the plans' files through writeOutputs(), creating folders as needed. Nothing is written if a plan
/// has refusals, or if a file would replace an input or another plan's file.
Result<ExportReport> writeExports(const QList<ExportPlan> &plans, const Progress &progress = {});

} // namespace hitlab
