#pragma once

#include "app/cli/command.h"
#include "core/export/export_plan.h"

namespace hitlab::cli {

/// Returns the inputs, with each folder replaced by the art files in it.
Result<QStringList> expandFolders(const Arguments &arguments);

struct LoadedInput {
    QList<ExportItem> items;
    QStringList warnings;
    QStringList notes;
    /// The files that the export must not overwrite: a project's file and all of its art.
    QStringList protectedFiles;
};

/// Loads one input. A project named without #NAME yields all its assets. Safe to call from several threads.
Result<LoadedInput> loadForExport(const QString &input, const Arguments &arguments);

} // namespace hitlab::cli
