#pragma once

#include "app/document/sweeper.h"
#include "app/panels/learn/students.h"
#include "core/lessons/course.h"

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
    LessonPanel(const Document &document, const Evaluator &evaluator, const Sweeper &sweeper,
                Students &students);

    /// Starts the first lesson that the current student has not done. Each course has one lesson at least.
    void setCourses(const QList<Course> &courses);
    void start(int index);
    const Lesson &lesson() const { return m_lessons[m_index]; }
    const QList<Lesson> &lessons() const { return m_lessons; }
    const LessonRecord &record() const { return m_record; }
    /// Receives the code and its grade from the Code panel whenever either changes.
    void takeGrade(const QString &code, const std::optional<Grade> &grade, const QString &text);
    bool isSettled() const { return !m_job.isBusy(); }

signals:
    /// Asks the window to reload the lesson's scene from record(), with the verdicts hidden until there is a
    /// prediction.
    void sceneWanted();
    void predicted();
    void gameWanted();
    void reportWanted();
    void otherStudentWanted();

private:
    /// A label that renders this Markdown. Any HTML in the Markdown is shown as plain text.
    QLabel *newProse(const QString &markdown) const;
    void keepRecord() { m_students.keep(lesson(), m_record); }
    void loadScene();
    void listLessons();
    /// Clears the page.
    QVBoxLayout *newPage();
    void showQuestion();
    /// Adds a button labelled `title` that is replaced by the text when clicked.
    void addFold(QVBoxLayout &page, const QString &title, const QString &markdown, const QString &name);
    void showTask();
    /// While a teacher edits a copy of the lesson, the scene is no student's work.
    bool isBeingEdited() const;
    void keepScene();
    void resetScene();
    void checkGoal();
    void markGoal(const std::vector<bool> &met);
    void showGoal(const std::vector<bool> &met);

    const Document &m_document;
    const Evaluator &m_evaluator;
    const Sweeper &m_sweeper;
    Students &m_students;
    QList<Course> m_courses;
    /// The lessons of all courses.
    QList<Lesson> m_lessons;
    int m_index = 0;
    LessonRecord m_record;
    std::optional<Grade> m_grade;
    /// True while the lesson's scene is loading, and the window may still show parts of the previous scene.
    bool m_isLoading = false;
    QComboBox *m_list;
    QPushButton *m_student;
    QScrollArea *m_scroll;
    QPushButton *m_reset;
    QPushButton *m_next;
    /// On the task's page only: a mark for each condition, and what is shown once all hold.
    std::vector<QLabel *> m_marks;
    QWidget *m_success = nullptr;
    LatestJob m_job;
};

} // namespace hitlab
