#pragma once

#include <QThreadPool>

#include <functional>
#include <mutex>

namespace hitlab {

/// Runs jobs one at a time on a thread pool. A new job replaces any waiting job, but never cancels the
/// running job. This suits a drag: cancelling each job would never show a result, and queuing every job would
/// lag behind the mouse. The pool must finish its jobs before the lane is destroyed.
class Lane
{
public:
    explicit Lane(QThreadPool &pool) : m_pool(pool) {}

    void submit(std::function<void()> job);
    void dropWaiting();

private:
    void runWaiting();

    QThreadPool &m_pool;
    std::mutex m_mutex;
    std::function<void()> m_waiting;
    bool m_scheduled = false;
};

} // namespace hitlab
