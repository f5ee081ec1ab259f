#pragma once

#include "core/export/exporter.h"
#include "core/scripting/script.h"

namespace hitlab {

/// Runs the script, and returns the formats that it registers. Each export runs it anew.
Result<std::vector<Exporter>> exportersOf(const Script &script);
/// Stands in for a target's format whose script cannot be run. Every export with it fails with this error.
Exporter unavailableExporter(const ExportTarget &target, const Error &why);

} // namespace hitlab
