#pragma once

#include "app/document/lane.h"
#include "core/base/progress.h"

#include <QObject>

namespace hitlab {

/// Background work of which only the newest request matters. A job that is running when another is asked for
/// gets a moment to finish, so that a drag shows results as it goes, and is then cancelled.
class LatestJob : public QObject
{
    Q_OBJECT

public:
    /// Hands a function to the interface thread. A job may do so several times.
    using Publish = std::function<void(std::function<void()>)>;
    /// Runs on a worker, so it touches nothing but its own copies.
    using Job = std::function<void(const Progress &, const Publish &)>;

    LatestJob();
    ~LatestJob() override;

    void start(Job job);
    /// Nothing more is published until the next start.
    void cancel();
    bool isBusy() const { return m_finished != m_started; }

    /// How far the newest job is, from 0 to 1.
    double fraction() const { return m_latest.fraction(); }

signals:
    /// The newest job has ended, after all that it published.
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
