#pragma once

#include "core/collision/method.h"
#include "core/scripting/script_engine.h"

namespace hitlab {

/// The script's first method, without running the script yet. Each run starts it anew; after an error the
/// verdict is n/a, the reason is the error, and the outcome's line is the error's.
Method firstMethodOf(const Script &script, const QString &name);
/// Runs the script, and returns all its methods.
Result<std::vector<Method>> methodsOf(const Script &script);

} // namespace hitlab
