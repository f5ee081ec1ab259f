#pragma once

#include "core/export/exporter.h"

namespace hitlab {

/// Appends a job's frames and animations to `joined`. With NAME as the job's base name, a single frame is
/// named NAME, and several frames are named NAME/FRAME. Bodies keep their own names, because a game already
/// loads them by name.
Status appendJob(ExportJob &joined, const ExportJob &job);

} // namespace hitlab
