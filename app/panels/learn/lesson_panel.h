#pragma once

#include "app/document/sweeper.h"
#include "core/lessons/lesson.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace hitlab {

/// Leads through one lesson of a course at a time: read, predict, then a task that it checks as the scene
/// changes.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    LessonPanel(const Document &document, const Evaluator &evaluator, const Sweeper &sweeper);

    /// Starts the first lesson that has not been done. The course has one at least.
    void setCourse(const QList<Lesson> &lessons);
    const Lesson &lesson() const { return m_lessons[m_index]; }
    bool isSettled() const { return !m_job.isBusy(); }

signals:
    /// The scene is to be loaded anew, with its verdicts hidden unless the prediction has been made.
    void sceneWanted(bool isPredicted);
    void predicted();
    void gameWanted();

private:
    void start(int index);
    void listLessons();
    /// Clears the page.
    QVBoxLayout *newPage();
    void showQuestion();
    /// A button that gives way to this text.
    void addFold(QVBoxLayout &page, const QString &title, const QString &markdown, const QString &name);
    void showTask(int answer);
    void checkGoal();
    void showGoal(const std::vector<bool> &met);

    const Document &m_document;
    const Evaluator &m_evaluator;
    const Sweeper &m_sweeper;
    QList<Lesson> m_lessons;
    int m_index = 0;
    bool m_isSolved = false;
    QComboBox *m_list;
    QScrollArea *m_scroll;
    QPushButton *m_reset;
    QPushButton *m_next;
    /// On the task's page only: a mark for each condition, and what is shown once all hold.
    std::vector<QLabel *> m_marks;
    QWidget *m_success = nullptr;
    LatestJob m_job;
};

} // namespace hitlab
