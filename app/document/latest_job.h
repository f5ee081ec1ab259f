#pragma once

#include "app/document/lane.h"
#include "core/base/progress.h"

#include <QObject>

namespace hitlab {

/// Runs background jobs where only the newest request matters. When a new job is requested, the running job
/// gets a moment to finish and is then cancelled. That moment lets a drag show intermediate results.
class LatestJob : public QObject
{
    Q_OBJECT

public:
    /// Queues a function to run on the interface thread. A job may call this several times.
    using Publish = std::function<void(std::function<void()>)>;
    /// A job runs on a worker thread, so it must use only its own copies of data.
    using Job = std::function<void(const Progress &, const Publish &)>;

    explicit LatestJob(QObject *parent);
    ~LatestJob() override;

    void start(Job job);
    /// Cancels the jobs. No more results are published until another job is started.
    void cancel();
    bool isBusy() const { return m_finished != m_started; }

    /// The progress of the newest job, from 0 to 1.
    double fraction() const { return m_latest.fraction(); }

signals:
    /// Emitted when the newest job has ended and everything that it published has been delivered.
    void settled();

private:
    Progress m_latest;
    /// The progress objects of all jobs that may still be running.
    std::vector<Progress> m_earlier;
    quint64 m_started = 0;
    quint64 m_finished = 0;
    QThreadPool m_pool;
    Lane m_lane{m_pool};
};

} // namespace hitlab
