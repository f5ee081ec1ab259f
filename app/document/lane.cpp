#include "app/document/lane.h"

#include <utility>

namespace hitlab {

void Lane::submit(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = std::move(job);
    if (!std::exchange(m_scheduled, true))
        m_pool.start([this] { runWaiting(); });
}

void Lane::dropWaiting()
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = nullptr;
}

void Lane::runWaiting()
{
    std::unique_lock lock(m_mutex);
    const std::function<void()> job = std::exchange(m_waiting, nullptr);
    lock.unlock();
    if (job)
        job();

    // Put the next job at the back of the thread pool's queue, so that other Lanes on the same pool get their
    // turn.
    lock.lock();
    m_scheduled = m_waiting != nullptr;
    if (m_scheduled)
        m_pool.start([this] { runWaiting(); });
}

} // namespace hitlab
