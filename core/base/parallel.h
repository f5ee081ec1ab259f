#pragma once

#include "core/base/progress.h"

#include <functional>

namespace hitlab {

/// Calls `work` for 0 to count - 1 on every core, and reports as it goes. Once `progress` is cancelled
/// the rest is left undone.
void forEachInParallel(int count, const Progress &progress, const std::function<void(int)> &work);

} // namespace hitlab
