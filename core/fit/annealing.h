#pragma once

#include "core/fit/outline_editor.h"

namespace hitlab {

/// Shakes the corners about, less and less, which gets them out of places that no single step improves.
/// It adds and removes none, never ends worse than it began, and is the same on each run.
void annealCorners(OutlineEditor &editor, int moves);

} // namespace hitlab
