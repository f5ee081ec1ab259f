#pragma once

#include "core/base/result.h"
#include <QLockFile>
#include <memory>

namespace hitlab {

/// A lock that makes other Hitlab processes wait until it is destroyed.
using FileLock = std::shared_ptr<QLockFile>;

/// Waits for the lock and takes it. Fails if a stale lock file is in the way and cannot be removed. If no
/// lock file can be created at all, this function still reports success: the caller's write will then fail,
/// with a more useful message.
Result<FileLock> takeLock(const QString &lockPath);

} // namespace hitlab
