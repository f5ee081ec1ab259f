#pragma once

#include "core/base/progress.h"

#include <functional>

namespace hitlab {

/// Calls `work` for each index from 0 to count - 1, using every core, and reports to `progress`. Once
/// `progress` is cancelled, the remaining indices are skipped.
void forEachInParallel(int count, const Progress &progress, const std::function<void(int)> &work);

} // namespace hitlab
