#include "app/window/lesson_window.h"

#include "app/panels/analyse/code_panel.h"
#include "app/workspaces/compare/pose_editor.h"
#include "app/workspaces/compare/verdict_table.h"
#include "core/project/project_file.h"

namespace hitlab {

namespace {

/// Opens the scene as the learner left it or, if that fails, the lesson's starting scene.
Result<OpenedProject> openLessonScene(const Lesson &lesson, const LessonRecord &record)
{
    const Result<StoredProject> kept =
        record.scene.isEmpty() ? Error{} : projectFromText(record.scene, QFileInfo(lesson.path).dir());
    OpenedProject opened{{}, kept ? kept->scene() : Scene()};
    const auto loads = [&](const Asset &asset) { return bool(loadArt(opened.scene, asset.id)); };
    return kept && std::ranges::all_of(kept->project.assets, loads) ? opened
                                                                    : openProject(lesson.scenePath());
}

void loadLessonScene(MainWindow &window, const Lesson &lesson, const LessonRecord &record)
{
    const Workbench &bench = window.bench();
    const Result<OpenedProject> opened = openLessonScene(lesson, record);
    Document::State state{opened ? opened->scene : Scene{}};
    // Remove the scene's saved checks. They are regression tests of what the lesson's text says about the
    // starting scene, so they may fail once the student moves the sprites.
    state.project.checks.clear();
    state.project.ownCode.clear();
    for (qsizetype index = 0; index < std::min(lesson.spriteNames.size(), state.project.sprites.size());
         ++index)
        state.project.renameSprite(state.project.sprites[index].id, lesson.spriteNames[index]);
    if (!state.project.sprites.isEmpty())
        state.selection = {state.project.sprites.last().id};
    if (!window.projects().startTrying(state))
        return;
    bench.evaluator.setSwapped(false);

    std::optional<SweepPath> path = lesson.sweep;
    if (path && record.sweepStep && checkSweepPath({}, {path->displacement, *record.sweepStep}))
        path->step = *record.sweepStep;
    bench.sweeper.startOver(path);
    bench.notices.postProblems(opened ? QStringList() : QStringList{opened.error().message},
                               opened ? opened->warnings : QStringList());
    window.setWindowTitle(Tr::tr("%1 – Hitlab Lessons[*]").arg(lesson.title));
}

/// If the lesson names the collision methods that it teaches, shows only those methods. Also hides the tool
/// bars and the Hitbox and Tools menus, which disables their shortcuts.
void showOnlyWhatItIsAbout(const Workbench &bench, const Lesson &lesson)
{
    const bool showsAll = lesson.methods.isEmpty();
    bench.registry.panel<VerdictTable>().showOnly(lesson.methods);
    for (QToolBar *bar : bench.window.findChildren<QToolBar *>(Qt::FindDirectChildrenOnly))
        bar->setVisible(showsAll);
    for (const MenuId id : {MenuId::Hitbox, MenuId::Tools})
        bench.registry.menu(id).menuAction()->setVisible(showsAll);
}

void arrangeForLesson(MainWindow &window, const Lesson &lesson, const LessonRecord &record)
{
    using Page = AnalysisDock::Page;
    const Workbench &bench = window.bench();
    const QStringList panels = record.answer ? lesson.panels : QStringList();
    bench.evaluator.setConcealed(!record.answer);
    // Select the lesson's collision method only after the student has made a prediction, because the method's
    // description and picture can reveal the answer.
    bench.evaluator.selectMethod(lesson.method && record.answer ? bench.evaluator.indexOf(*lesson.method)
                                                                : 0);
    showOnlyWhatItIsAbout(bench, lesson);
    auto *properties = &bench.registry.dock(DockId::Properties);
    properties->setVisible(panels.contains("properties") || panels.contains("threshold"));
    bench.registry.panel<PoseEditor>().setVisible(!panels.contains("threshold"));

    AnalysisDock &analysis = window.analysis();
    analysis.hide();
    analysis.code().startWith(lesson, panels.contains("code") ? std::optional(record.code) : std::nullopt);
    QList<Page> pages;
    for (const auto &[name, page] : {std::pair("steps", Page::Steps),
                                     {"sweep", Page::Sweep},
                                     {"map", Page::Map},
                                     {"code", Page::Code}}) {
        if (panels.contains(name))
            pages += page;
    }
    analysis.showOnly(lesson.methods.isEmpty() ? QList<Page>() : pages);
    if (!pages.isEmpty())
        analysis.open(pages.last());
    // Fit the scene with a margin, so that the learner has room to move the sprites.
    bench.fitScene(pages.isEmpty() || window.height() >= 600 ? 0.18 : 0.02);
    bench.canvas.setFocus();
}

} // namespace

LessonPanel &lessonPanelOf(MainWindow &window, Learning &learning)
{
    if (auto *known = window.findChild<LessonPanel *>())
        return *known;
    const Workbench &bench = window.bench();
    window.setObjectName("lessonWindow");
    auto *panel = new LessonPanel(bench.document, bench.evaluator, bench.sweeper, learning.students());
    auto *dock = new QDockWidget(Tr::tr("Lesson"), &window);
    dock->setObjectName("lesson");
    dock->setTitleBarWidget(new QWidget);
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setWidget(panel);
    // Give the lesson dock the window's full height, and the Analysis dock all the remaining width.
    window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    window.addDockWidget(Qt::RightDockWidgetArea, &bench.registry.dock(DockId::Properties));
    bench.registry.dock(DockId::Sprites).hide();
    bench.registry.dock(DockId::Verdicts).show();
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    window.resizeDocks({dock}, {std::min(window.width() * 3 / 10, 420)}, Qt::Horizontal);

    const auto arrange = [&window, panel] {
        arrangeForLesson(window, panel->lesson(), LessonRecord(panel->record()));
        if (panel->isBeingEdited())
            window.bench().evaluator.setConcealed(false);
    };
    QObject::connect(panel, &LessonPanel::sceneWanted, &window, [&window, panel, arrange] {
        loadLessonScene(window, panel->lesson(), panel->record());
        arrange();
    });
    QObject::connect(panel, &LessonPanel::stageChanged, &window, arrange);
    QObject::connect(panel, &LessonPanel::gameWanted, &learning, &Learning::openGame);
    QObject::connect(panel, &LessonPanel::reportWanted, &window,
                     [bench, &learning] { learning.saveReport(bench); });
    QObject::connect(panel, &LessonPanel::otherStudentWanted, &window,
                     [bench, &learning] { learning.changeStudent(bench); });
    CodePanel &code = window.analysis().code();
    QObject::connect(&code, &CodePanel::graded, panel,
                     [&code, panel](const std::optional<Grade> &grade, const QString &text) {
                         panel->takeGrade(code.code(), grade, text);
                     });
    return *panel;
}

} // namespace hitlab
