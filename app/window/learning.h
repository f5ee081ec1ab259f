#pragma once

#include "app/workbench/workbench.h"

#include <QPointer>

namespace hitlab {

class GameWindow;
class MainWindow;

/// The Learn menu. Lessons and the game's moments open in windows of their own, so the user's work stays as
/// it is.
class Learning : public QObject
{
    Q_OBJECT

public:
    explicit Learning(const Workbench &bench) : m_bench(bench) {}

    /// Adds the Learn menu to the user's own window, or to a side window.
    void addMenu(const Workbench &bench);
    void openCourse(const QString &folder);
    void openGame();

private:
    MainWindow &sideWindow(QPointer<MainWindow> &window);
    void showMoment(const Document::State &moment, size_t judge);

    Workbench m_bench;
    /// Of the course that was opened last.
    QString m_folder = QStringLiteral(":/lessons");
    QPointer<MainWindow> m_lessons;
    QPointer<MainWindow> m_moment;
    QPointer<GameWindow> m_game;
};

} // namespace hitlab
