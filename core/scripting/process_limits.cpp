#include "core/scripting/process_limits.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <algorithm>
#include <sys/resource.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace hitlab {

std::optional<int> scriptMemoryLimit()
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || __has_feature(address_sanitizer)        \
    || __has_feature(thread_sanitizer) || defined(Q_OS_MACOS)
    return std::nullopt;
#else
    return 384;
#endif
}

#ifdef Q_OS_WIN

void limitThisProcess()
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION jobLimits{};
    jobLimits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (const std::optional<int> mebibytes = scriptMemoryLimit()) {
        jobLimits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        jobLimits.ProcessMemoryLimit = static_cast<SIZE_T>(*mebibytes) << 20;
    }
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &jobLimits, sizeof(jobLimits));
    AssignProcessToJobObject(job, GetCurrentProcess());
}

#else

void limitThisProcess()
{
    const auto lower = [](auto resource, rlim_t mebibytes) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(limit.rlim_cur, mebibytes << 20);
        setrlimit(resource, &limit);
    };
    // Unlike RLIMIT_AS, RLIMIT_DATA leaves out libraries and addresses that are only reserved.
    if (const std::optional<int> mebibytes = scriptMemoryLimit())
        lower(RLIMIT_DATA, *mebibytes);
    lower(RLIMIT_STACK, 8);
    lower(RLIMIT_CORE, 0);
#ifdef Q_OS_LINUX
    // Linux ignores RLIMIT_CORE when it pipes core dumps to a crash reporter.
    prctl(PR_SET_DUMPABLE, 0);
#endif
}

#endif

} // namespace hitlab
