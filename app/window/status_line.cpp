#include "app/window/status_line.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace hitlab {

StatusLine::StatusLine(const Canvas &canvas, const Evaluator &evaluator, TaskRunner &tasks)
    : m_evaluator(evaluator), m_tasks(tasks), m_taskBox(new QWidget), m_taskTitle(new PlainLabel),
      m_taskProgress(new QProgressBar)
{
    setSizeGripEnabled(false);
    auto *hint = new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted);
    hint->setContentsMargins(4, 0, 0, 0);
    addWidget(hint, 1);

    auto *cancel = new QToolButton;
    cancel->setObjectName("cancelTask");
    cancel->setText(tr("Cancel"));
    m_taskProgress->setAccessibleName(tr("Progress"));
    m_taskProgress->setTextVisible(false);
    m_taskProgress->setFixedSize(120, 10);
    auto *layout = new QHBoxLayout(m_taskBox);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_taskTitle);
    layout->addWidget(m_taskProgress);
    layout->addWidget(cancel);
    m_taskBox->setFixedHeight(fontMetrics().height() + 2);
    hint->setMinimumHeight(m_taskBox->height());
    addPermanentWidget(m_taskBox);
    m_taskBox->hide();

    m_position = addReadout("cursorPosition", "x -88888  y -88888");
    m_alphas = addReadout("cursorAlphas", tr("Alpha of A: %1  B: %2").arg(888).arg(888));
    PlainLabel *zoom = addReadout("zoom", "8888.8%");

    connect(&canvas, &Canvas::hintChanged, hint, &QLabel::setText);
    connect(&canvas, &Canvas::zoomChanged, zoom, [zoom](double factor) {
        zoom->setText(tr("%1%").arg(numberText(factor * 100, factor < 0.1 ? 1 : 0)));
    });
    connect(&canvas, &Canvas::cursorMoved, this, [this](std::optional<QPoint> pixel) {
        m_cursor = pixel;
        showCursor();
    });
    connect(&evaluator, &Evaluator::sceneEvaluated, this, &StatusLine::showCursor);

    // Progress is first shown on this timer's first tick, so a task that ends sooner shows no progress bar.
    m_taskTick.setInterval(200);
    connect(&m_taskTick, &QTimer::timeout, this, &StatusLine::followTask);
    connect(cancel, &QToolButton::clicked, &tasks, &TaskRunner::cancelAll);
    connect(&tasks, &TaskRunner::currentChanged, this, [this] {
        if (!m_tasks.current())
            followTask();
        else if (!m_taskTick.isActive())
            m_taskTick.start();
    });
}

PlainLabel *StatusLine::addReadout(const QString &id, const QString &widest)
{
    auto *label = new PlainLabel(PlainLabel::Overflow::Elide);
    label->setObjectName(id);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 12);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    addPermanentWidget(new LabelHolder(label));
    return label;
}

void StatusLine::showCursor()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    m_position->setText(m_cursor ? tr("x %1  y %2").arg(m_cursor->x()).arg(m_cursor->y()) : QString());
    m_alphas->setText(m_cursor && focus ? tr("Alpha of A: %1  B: %2")
                                              .arg(focus->pair.a().alphaAt(*m_cursor))
                                              .arg(focus->pair.b().alphaAt(*m_cursor))
                                        : QString());
}

void StatusLine::followTask()
{
    const TaskRunner::Task *task = m_tasks.current();
    m_taskBox->setVisible(task != nullptr);
    if (!task) {
        m_taskTick.stop();
        return;
    }
    m_taskTitle->setText(task->progress.isCancelled() ? tr("Cancelling…") : task->title);
    const int percent = qRound(task->progress.fraction() * 100);
    m_taskProgress->setMaximum(percent > 0 ? 100 : 0);
    m_taskProgress->setValue(percent);
}

} // namespace hitlab
