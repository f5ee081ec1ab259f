#pragma once

#include "core/base/result.h"
#include <QLockFile>
#include <memory>

namespace hitlab {

/// Holds other runs of Hitlab back until it is destroyed.
using FileLock = std::shared_ptr<QLockFile>;

/// Waits for its turn. It fails for a lock that was left behind and cannot be removed. Where no lock can be
/// made at all it succeeds, since the writing then fails too and says why.
Result<FileLock> takeLock(const QString &lockPath);

} // namespace hitlab
