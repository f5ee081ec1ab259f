#pragma once

#include "core/export/exporter.h"
#include "core/scripting/script.h"

namespace hitlab {

/// Runs the script, and returns the export formats that it registers. Each export runs the script again.
Result<std::vector<Exporter>> exportersOf(const Script &script);
/// Returns a placeholder Exporter for an export target whose format is defined by a script that cannot be
/// run. Every export with it fails with the error `why`.
Exporter unavailableExporter(const ExportTarget &target, const Error &why);

} // namespace hitlab
