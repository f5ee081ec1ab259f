#pragma once

#include "core/base/progress.h"

#include <condition_variable>
#include <mutex>
#include <thread>

class QIODevice;

namespace hitlab::cli {

/// Shows a progress bar on a terminal for the object's lifetime. Nothing else may write to the terminal
/// meanwhile.
class ProgressLine
{
public:
    /// If `terminal` is nullptr, no progress is shown.
    ProgressLine(QIODevice *terminal, const QString &title);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    const Progress &progress() const { return m_progress; }

private:
    void show(QIODevice &terminal, const QString &title);

    Progress m_progress;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_isDone = false;
    std::thread m_thread;
};

} // namespace hitlab::cli
