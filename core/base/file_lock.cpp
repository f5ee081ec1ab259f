#include "core/base/file_lock.h"
#include "core/base/text.h"
#include <QDeadlineTimer>
#include <QFileInfo>

namespace hitlab {

Result<FileLock> takeLock(const QString &lockPath)
{
    constexpr int attemptMilliseconds = 200;
    const QDeadlineTimer patience(std::chrono::minutes(10));
    auto lock = std::make_shared<QLockFile>(lockPath);
    while (!lock->tryLock(attemptMilliseconds) && lock->error() == QLockFile::LockFailedError) {
        if (!QFileInfo(QFileInfo(lockPath).path()).isWritable())
            return Error{Tr::tr("this lock cannot be removed, because its folder is read-only")}.about(
                lockPath);
        if (patience.hasExpired())
            return Error{
                Tr::tr(
                    "this lock has been held for ten minutes. Remove it if Hitlab is not running elsewhere")}
                .about(lockPath);
    }
    return lock;
}

} // namespace hitlab
