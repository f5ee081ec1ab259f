#pragma once

#include "core/fit/outline_editor.h"

namespace hitlab {

/// Moves corners at random, by less and less, to escape local minima. It never adds or removes a corner,
/// never ends worse than it began, and gives the same result on each run.
void annealCorners(OutlineEditor &editor, int moves);

} // namespace hitlab
