#pragma once

#include "core/export/exporter.h"

namespace hitlab {

/// Appends a job's frames and animations to `joined`, for an export to one file. A lone frame is renamed to
/// the job's base name, and several frames are renamed to "BASE/FRAME". Levels and sets of physics bodies
/// keep their frame names, because a game already loads them by name.
Status appendJob(ExportJob &joined, const ExportJob &job);

} // namespace hitlab
