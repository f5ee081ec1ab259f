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

/// Guides a student through one lesson at a time. The student reads, makes a prediction, and then does a
/// task, which the panel checks whenever the scene changes.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    LessonPanel(const Document &document, const Evaluator &evaluator, const Sweeper &sweeper,
                Students &students);

    /// Sets the courses, and starts the first lesson that the current student has not finished. Each course
    /// must have at least one lesson.
    void setCourses(const QList<Course> &courses);
    void start(int index);
    const Lesson &lesson() const { return m_lessons[m_index]; }
    const QList<Lesson> &lessons() const { return m_lessons; }
    const LessonRecord &record() const { return m_record; }
    /// Receives the code and its grade from the Code panel whenever either changes.
    void takeGrade(const QString &code, const std::optional<Grade> &grade, const QString &text);
    /// Restores the lesson's starting scene, but keeps the learner's code.
    void resetScene();
    /// True while a teacher has the lesson editor open. The scene then does not count as a student's work.
    bool isBeingEdited() const;
    /// Prepares the scene and the panel for editing this lesson. Call this after creating `editor`.
    void startEditing(const QObject &editor);

signals:
    /// Asks the window to reload the lesson's scene from the student's saved progress, record(). The
    /// collision results stay hidden until the student has made a prediction.
    void sceneWanted();
    /// Asks the window to show the verdicts and panels that suit the present stage of the lesson.
    void stageChanged();
    void gameWanted();
    void reportWanted();
    void otherStudentWanted();

private:
    /// A label that renders this Markdown. Any HTML in the Markdown is shown as plain text.
    QLabel *newProse(const QString &markdown) const;
    void keepRecord() { m_students.keep(lesson(), m_record); }
    void loadScene();
    void listLessons();
    /// Replaces the page with an empty page, and returns the new page's layout.
    QVBoxLayout *newPage();
    void showQuestion();
    /// Adds a button labelled `title` that is replaced by the text when clicked.
    void addFold(QVBoxLayout &page, const QString &title, const QString &markdown, const QString &name);
    void showTask();

    void keepScene();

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
    /// m_marks has one label for each condition of the task, showing whether it is met. m_success is shown
    /// once all are met. These widgets exist only while the task's page is shown.
    std::vector<QLabel *> m_marks;
    QWidget *m_success = nullptr;
    LatestJob m_job{this};
};

} // namespace hitlab
