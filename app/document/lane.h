#pragma once

#include <QThreadPool>

#include <functional>
#include <mutex>

namespace hitlab {

/// Runs jobs one at a time on a pool, and keeps only the newest of those that wait.
/// Cancelling the running job instead would show nothing during a drag, and queueing would lag.
/// The pool must be done before the lane is destroyed.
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
