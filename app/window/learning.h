#pragma once

#include "app/workbench/workbench.h"

#include "app/panels/learn/students.h"
#include "core/lessons/course.h"
#include <QPointer>

namespace hitlab {

class GameWindow;
class MainWindow;

/// The Learn menu. Lessons and scenes from the falling-blocks game open in separate windows, so the user's
/// work is untouched.
class Learning : public QObject
{
    Q_OBJECT

public:
    explicit Learning(const Workbench &bench);

    /// Adds the Learn menu to the main window, or to a side window (a lesson or a scene from the game).
    void addMenu(const Workbench &bench);
    /// Opens the lessons in a teacher's folder, or the built-in courses if `folder` is empty. If any student
    /// has saved progress on this computer, first asks for the student's name.
    void openLessons(const QString &folder = {});
    /// Asks for the student's name. Progress made so far without a name is kept under the new name.
    void changeStudent(
        const Workbench &bench, const std::function<void()> &then = [] {});
    void saveReport(const Workbench &bench);
    Students &students() { return m_students; }
    void openGame();

private:
    void addStudentActions(const Workbench &bench, QMenu &menu);
    void addTeacherActions(const Workbench &bench, QMenu &menu);
    /// The built-in courses, and those in folders that have been opened on this computer. Also imports any
    /// progress on them that the previous release stored.
    QList<Course> knownCourses();
    void showLessons();

    void forgetWork(const Workbench &bench);
    MainWindow &sideWindow(QPointer<MainWindow> &window);
    void showMoment(const Document::State &moment, size_t judge);

    Workbench m_bench;
    Students m_students;
    /// The courses that the lesson window shows.
    QList<Course> m_courses;
    QPointer<MainWindow> m_lessons;
    QPointer<MainWindow> m_moment;
    QPointer<GameWindow> m_game;
};

} // namespace hitlab
