#pragma once

#include "core/collision/method.h"
#include "core/scripting/script.h"

namespace hitlab {

/// The script's first collision method. The script is not run yet, and each run starts it afresh. After an
/// error the verdict is n/a, with the error's message and line. Once the script has crashed or run out of
/// time or memory, the method repeats that error without running it.
Method firstMethodOf(const Script &script, const QString &name);
/// Runs the script, and returns all its methods.
Result<std::vector<Method>> methodsOf(const Script &script);

/// Returns the offsets of sprite B at which the bounding boxes overlap or are within 2 px. The margin reveals
/// off-by-one errors in a script.
IntRect movesForScript(const Pair &pair);
/// Returns a mask of the offsets of sprite B, within `moves`, at which the script's first method reports a
/// hit.
Result<PlacedMask> scriptHits(const Script &script, const Pair &pair, const IntRect &moves,
                              const Progress &progress);

} // namespace hitlab
