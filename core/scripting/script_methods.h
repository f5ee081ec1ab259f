#pragma once

#include "core/collision/method.h"
#include "core/scripting/script.h"

namespace hitlab {

/// Returns the first collision method that the script defines. The script is not run by this call; it is
/// loaded afresh each time the collision method runs. If the script fails, the verdict is n/a, with the
/// error's message and line. Once the script has crashed or run out of time or memory, later runs repeat that
/// error without starting the script.
Method firstMethodOf(const Script &script, const QString &name);
/// Runs the script, and returns all the collision methods that it defines.
Result<std::vector<Method>> methodsOf(const Script &script);

/// Returns the offsets of sprite B at which the bounding boxes overlap or are within 2 px. The margin reveals
/// off-by-one errors in a script.
IntRect movesForScript(const Pair &pair);
/// Returns a mask of the offsets of sprite B, within `moves`, at which the script's first method reports a
/// hit.
Result<PlacedMask> scriptHits(const Script &script, const Pair &pair, const IntRect &moves,
                              const Progress &progress);

} // namespace hitlab
