#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

class ImportFlow;

/// Lays the features' panels out around the canvas, and registers them.
void addDocks(const Workbench &bench, ImportFlow &imports);
/// The timeline is there exactly while a sprite has several frames, whatever a saved layout says.
void showTimelineIfNeeded(const Registry &registry);

} // namespace hitlab
