#pragma once

#include <optional>

namespace hitlab {

/// The memory that a script's process may use, in MiB. Empty in a build with ASan or TSan, which reserve
/// terabytes, and on macOS, which does not apply the limit to mapped memory.
std::optional<int> scriptMemoryLimit();

/// Holds the calling process to scriptMemoryLimit(), and makes it crash without a core dump or a dialog.
void limitThisProcess();

} // namespace hitlab
