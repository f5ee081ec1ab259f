#pragma once

#include "app/canvas/canvas.h"
#include "app/document/task_runner.h"
#include "app/style/widgets.h"

#include <QStatusBar>

class QProgressBar;

namespace hitlab {

/// The status bar. Shows the tool's hint, the progress of long tasks, the cursor's position, the alpha of
/// sprites A and B under the cursor, and the zoom.
class StatusLine : public QStatusBar
{
    Q_OBJECT

public:
    StatusLine(const Canvas &canvas, const Evaluator &evaluator, TaskRunner &tasks);

private:
    PlainLabel *addReadout(const QString &id, const QString &widest);
    void showCursor();
    void followTask();

    const Evaluator &m_evaluator;
    const TaskRunner &m_tasks;
    std::optional<QPoint> m_cursor;
    QWidget *m_taskBox;
    PlainLabel *m_taskTitle;
    QProgressBar *m_taskProgress;
    /// Runs only while there is a task, so that an idle window uses no CPU.
    QTimer m_taskTick;
    PlainLabel *m_position = nullptr;
    PlainLabel *m_alphas = nullptr;
};

} // namespace hitlab
