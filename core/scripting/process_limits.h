#pragma once

#include <optional>

namespace hitlab {

/// The memory that a script's process may use, in MiB. Empty in a build with ASan or TSan, which reserve
/// terabytes, and on macOS, which does not apply the limit to mapped memory.
std::optional<int> scriptMemoryLimit();

/// Limits the calling process's memory to scriptMemoryLimit(), and disables core dumps and crash dialogs.
void limitThisProcess();

} // namespace hitlab
