#pragma once

#include "core/export/exporter.h"

namespace hitlab {

/// Appends a job's frames and animations to `joined`, under the job's base name: a lone frame as NAME, and
/// others as NAME/FRAME. Bodies keep their own names, by which a game already loads them.
Status appendJob(ExportJob &joined, const ExportJob &job);

} // namespace hitlab
