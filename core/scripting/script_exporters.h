#pragma once

#include "core/export/exporter.h"
#include "core/scripting/script.h"

namespace hitlab {

/// Runs the script, and returns the export formats that it registers. Each export runs the script again.
Result<std::vector<Exporter>> exportersOf(const Script &script);
/// Returns a placeholder for a target's format whose script cannot be run. Every export with it fails with
/// the error `why`.
Exporter unavailableExporter(const ExportTarget &target, const Error &why);

} // namespace hitlab
