#pragma once

#include "core/base/result.h"
#include <QLockFile>
#include <memory>

namespace hitlab {

/// A lock that makes other Hitlab processes wait until it is destroyed.
using FileLock = std::shared_ptr<QLockFile>;

/// Waits for the lock and takes it. Fails after ten minutes of waiting, or if a lock file exists in a
/// read-only folder. If no lock file exists and none can be created, returns success without holding a lock.
/// The caller's own write will then fail, with a more useful message.
Result<FileLock> takeLock(const QString &lockPath);

} // namespace hitlab
