#include "app/window/learning.h"

#include "app/document/sprite_edits.h"
#include "app/panels/learn/game_window.h"
#include "app/window/lesson_window.h"
#include "core/base/language.h"
#include "core/collision/method_list.h"

#include <QFileDialog>
#include <QMenuBar>

namespace hitlab {

void Learning::addMenu(const Workbench &bench)
{
    auto &dock = bench.registry.panel<AnalysisDock>();
    QMenu &menu = *bench.window.menuBar()->addMenu(tr("&Learn"));
    bench.registry.addAction(menu, {ActionId::Lessons, tr("&Lessons"), {QKeySequence(tr("Ctrl+L"))}},
                             [this] { openCourse(":/lessons"); });
    bench.registry.addAction(menu, {ActionId::LessonsFolder, tr("Lessons from a &Folder…")}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(&m_bench.window, tr("Open Lessons"));
            !folder.isEmpty())
            openCourse(folder);
    });
    const auto lessons = [this] { return readCourse(m_folder, installedLanguage()).lessons; };
    bench.registry.addAction(menu, {ActionId::SaveReport, tr("Save a &Report…"), {}, tr("hand in homework")},
                             [bench, lessons] { saveLessonReport(bench, lessons()); });
    bench.registry.addAction(menu, {ActionId::ForgetAnswers, tr("Forget My &Answers…")},
                             [this, bench, lessons] {
                                 forgetLessonAnswers(bench, lessons(), [this] {
                                     if (m_lessons)
                                         openCourse(m_folder);
                                 });
                             });
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::WriteMethod, tr("&Write Your Own Method"), {Qt::Key_F12}},
                             [bench, &dock] {
                                 bench.registry.showWorkspace(WorkspaceId::Compare);
                                 dock.toggle(AnalysisDock::Page::Code);
                             });
    bench.registry.addAction(menu,
                             {ActionId::StepThrough, tr("&Step Through the Selected Method"), {Qt::Key_F9}},
                             [&dock] { dock.toggle(AnalysisDock::Page::Steps); });
    bench.registry.addAction(menu, {ActionId::Game, tr("Play Falling &Blocks")}, [this] { openGame(); });
}

MainWindow &Learning::sideWindow(QPointer<MainWindow> &window)
{
    if (!window) {
        window = new MainWindow(&m_bench.window, *this);
        window->setAttribute(Qt::WA_DeleteOnClose);
    }
    window->show();
    window->raise();
    window->activateWindow();
    return *window;
}

void Learning::openCourse(const QString &folder)
{
    const Course course = readCourse(folder, installedLanguage());
    if (course.lessons.isEmpty()) {
        m_bench.notices.postProblems(course.errors);
        return;
    }
    MainWindow &window = sideWindow(m_lessons);
    m_folder = folder;
    lessonPanelOf(window, *this).setCourse(course.lessons);
    if (!course.errors.isEmpty())
        window.bench().notices.postProblems(course.errors);
}

void Learning::openGame()
{
    // A new one offers the sprites as they are now.
    delete m_game;
    m_game = new GameWindow(m_bench.document.state(), &m_bench.window);
    m_game->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_game, &GameWindow::momentPaused, this, &Learning::showMoment);
    m_game->show();
}

void Learning::showMoment(const Document::State &moment, size_t judge)
{
    MainWindow &window = sideWindow(m_moment);
    const Workbench &bench = window.bench();
    window.setObjectName("momentWindow");
    if (!window.projects().startTrying(moment))
        return;
    window.setWindowTitle(tr("A Moment of the Game – Hitlab[*]"));
    bench.evaluator.selectMethod(judge);
    bench.canvas.fit(*edits::boxAround(moment, moment.selection));
    const bool isWrong = m_game->game().isWrong(judge);
    const QString wrong = m_game->game().verdictOf(judge) == Verdict::Hit
                              ? tr("Paused: %1 says hit, but no pixel touches.")
                              : tr("Paused: %1 says miss, but the pixels touch.");
    const auto back = [this, &window] {
        window.close();
        if (m_game) {
            m_game->raise();
            m_game->activateWindow();
        }
    };
    bench.notices.post(
        {Tone::Info,
         {isWrong ? wrong.arg(allMethods()[judge].name) : tr("The game is paused at this moment.")},
         tr("Back to the Game"),
         back});
    // On the canvas, an arrow key that is still held would move the sprites.
    bench.notices.setFocus();
}

} // namespace hitlab
