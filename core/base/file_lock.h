#pragma once

#include "core/base/result.h"
#include <QLockFile>
#include <memory>

namespace hitlab {

/// A lock that makes other Hitlab processes wait until it is destroyed.
using FileLock = std::shared_ptr<QLockFile>;

/// Waits for the lock and takes it. Fails for a stale lock that cannot be removed. If no lock file can be
/// created at all, it still reports success, because the write that follows will then fail with a better
/// message.
Result<FileLock> takeLock(const QString &lockPath);

} // namespace hitlab
