#pragma once

#include "core/fit/outline_editor.h"

namespace hitlab {

/// Moves corners by random, ever smaller steps, to escape local minima. It never adds or removes a corner,
/// and never makes the fit worse. The result is the same on each run.
void annealCorners(OutlineEditor &editor, int moves);

} // namespace hitlab
