#include "app/window/learning.h"

#include "app/document/sprite_edits.h"
#include "app/panels/compare/pose_editor.h"
#include "app/panels/learn/game_window.h"
#include "app/panels/learn/lesson_panel.h"
#include "app/window/main_window.h"
#include "core/collision/method_list.h"
#include "core/project/project_file.h"

#include <QFileDialog>
#include <QMenuBar>

namespace hitlab {

namespace {

void loadLessonScene(MainWindow &window, const Lesson &lesson)
{
    const Workbench &bench = window.bench();
    const Result<OpenedProject> opened = openProject(lesson.scenePath());
    Document::State state{opened ? opened->scene : Scene{}};
    // They pin what the text claims, and solving the task may well break that.
    state.project.checks.clear();
    if (!state.project.sprites.isEmpty())
        state.selection = {state.project.sprites.last().id};
    if (!window.projects().startTrying(state))
        return;
    bench.evaluator.setSwapped(false);
    bench.evaluator.selectMethod(lesson.method ? lesson.method - allMethods().data() : 0);
    bench.sweeper.startOver(lesson.sweep);
    bench.notices.postProblems(opened ? QStringList() : QStringList{opened.error().message},
                               opened ? opened->warnings : QStringList());
    window.setWindowTitle(Tr::tr("%1 – Hitlab Lessons[*]").arg(lesson.title));
    bench.canvas.setFocus();
}

void arrangeForLesson(MainWindow &window, const Lesson &lesson, bool isPredicted)
{
    using Page = AnalysisDock::Page;
    const QStringList panels = isPredicted ? lesson.panels : QStringList();
    window.bench().evaluator.setConcealed(!isPredicted);
    auto *properties = &window.bench().registry.dock(DockId::Properties);
    properties->setVisible(panels.contains("properties") || panels.contains("threshold"));
    window.bench().registry.panel<PoseEditor>().setVisible(!panels.contains("threshold"));
    properties->setMaximumHeight(panels.contains("threshold") ? 12 * window.fontMetrics().lineSpacing()
                                                              : QWIDGETSIZE_MAX);
    window.analysis().hide();
    for (const auto &[name, page] :
         {std::pair("steps", Page::Steps), std::pair("sweep", Page::Sweep), std::pair("map", Page::Map)}) {
        if (panels.contains(name))
            window.analysis().open(page);
    }
    // With room to move the sprites in.
    window.bench().fitScene(0.18);
    window.bench().canvas.setFocus();
}

} // namespace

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
    menu.addSeparator();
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
    const Course course = readCourse(folder);
    if (course.lessons.isEmpty()) {
        m_bench.notices.postProblems(course.errors);
        return;
    }
    MainWindow &window = sideWindow(m_lessons);
    auto *panel = window.findChild<LessonPanel *>();
    if (!panel) {
        window.setObjectName("lessonWindow");
        panel = new LessonPanel(window.bench().document, window.bench().evaluator, window.bench().sweeper);
        auto *dock = new QDockWidget(tr("Lesson"), &window);
        dock->setObjectName("lesson");
        dock->setTitleBarWidget(new QWidget);
        dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
        dock->setWidget(panel);
        auto *sprites = &window.bench().registry.dock(DockId::Sprites);
        window.splitDockWidget(sprites, dock, Qt::Vertical);
        sprites->hide();
        connect(panel, &LessonPanel::sceneWanted, &window, [&window, panel](bool isPredicted) {
            loadLessonScene(window, panel->lesson());
            arrangeForLesson(window, panel->lesson(), isPredicted);
        });
        connect(panel, &LessonPanel::predicted, &window,
                [&window, panel] { arrangeForLesson(window, panel->lesson(), true); });
        connect(panel, &LessonPanel::gameWanted, this, &Learning::openGame);
    }
    panel->setCourse(course.lessons);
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
