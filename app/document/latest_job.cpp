#include "app/document/latest_job.h"

#include <QTimer>

namespace hitlab {

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

LatestJob::~LatestJob()
{
    cancel();
    m_pool.waitForDone();
}

void LatestJob::start(Job job)
{
    constexpr int graceMs = 150;
    std::erase_if(m_earlier, [](const Progress &progress) { return progress.isCancelled(); });
    if (isBusy()) {
        m_earlier.push_back(m_latest);
        QTimer::singleShot(graceMs, this, [overtaken = m_latest] { overtaken.cancel(); });
    }
    m_latest = {};
    m_lane.submit([this, job = std::move(job), progress = m_latest, number = ++m_started] {
        job(progress, [&](std::function<void()> show) {
            QMetaObject::invokeMethod(this, [progress, show = std::move(show)] {
                if (!progress.isCancelled())
                    show();
            });
        });
        QMetaObject::invokeMethod(this, [this, number] {
            if (number == m_started && std::exchange(m_finished, number) != number)
                emit settled();
        });
    });
}

void LatestJob::cancel()
{
    m_lane.dropWaiting();
    m_latest.cancel();
    for (const Progress &progress : m_earlier)
        progress.cancel();
    m_finished = m_started;
}

} // namespace hitlab
