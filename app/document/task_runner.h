#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>

namespace hitlab {

/// Runs long tasks, such as imports, on a worker thread, one at a time and in order.
class TaskRunner : public QObject
{
    Q_OBJECT

public:
    /// Applies a task's result on the interface thread. It is not called if the task was cancelled.
    using Finish = std::function<void()>;
    /// The task itself. It runs on a worker thread, so it must use only its own copies of data.
    using Work = std::function<Finish(const Progress &)>;

    /// What the user would lose if the task were stopped.
    enum class Loss { None, UnwrittenFiles };

    struct Task {
        QString title;
        Progress progress;
        Loss loss = Loss::None;
    };

    TaskRunner();
    ~TaskRunner() override;

    void start(const QString &title, Work work, Loss loss = Loss::None);
    /// The running task, or nullptr.
    const Task *current() const { return m_tasks.empty() ? nullptr : &m_tasks.front(); }
    bool hasFilesToWrite() const;
    void cancelAll();

signals:
    void currentChanged();

private:
    std::deque<Task> m_tasks;
    QThreadPool m_pool;
};

} // namespace hitlab
