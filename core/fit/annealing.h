#pragma once

#include "core/fit/outline_editor.h"

namespace hitlab {

/// Improves a fitted outline by moving its corners in random, ever smaller steps, which can escape a local
/// minimum. It never adds or removes a corner, and never makes the fit worse. The result is the same on each
/// run.
void annealCorners(OutlineEditor &editor, int moves);

} // namespace hitlab
