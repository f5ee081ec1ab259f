#include "app/window/lesson_window.h"

#include "app/panels/analyse/code_panel.h"
#include "app/panels/learn/lesson_records.h"
#include "app/workbench/file_choice.h"
#include "app/workbench/questions.h"
#include "app/workspaces/compare/pose_editor.h"
#include "app/workspaces/compare/verdict_table.h"
#include "core/base/outputs.h"
#include "core/project/project_file.h"

#include <QInputDialog>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace hitlab {

namespace {

/// As the learner left it, if that still opens.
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
    // They pin what the text claims, and solving the task may well break that.
    state.project.checks.clear();
    if (!state.project.sprites.isEmpty())
        state.selection = {state.project.sprites.last().id};
    if (!window.projects().startTrying(state))
        return;
    bench.evaluator.setSwapped(false);
    bench.evaluator.selectMethod(lesson.method ? bench.evaluator.indexOf(*lesson.method) : 0);
    std::optional<SweepPath> path = lesson.sweep;
    if (path && record.sweepStep && checkSweepPath({}, {path->displacement, *record.sweepStep}))
        path->step = *record.sweepStep;
    bench.sweeper.startOver(path);
    bench.notices.postProblems(opened ? QStringList() : QStringList{opened.error().message},
                               opened ? opened->warnings : QStringList());
    window.setWindowTitle(Tr::tr("%1 – Hitlab Lessons[*]").arg(lesson.title));
}

/// A lesson that names its methods does without the tools for hitboxes and animations, and their keys.
void showOnlyWhatItIsAbout(const Workbench &bench, const Lesson &lesson)
{
    const bool showsAll = lesson.methods.isEmpty();
    bench.registry.panel<VerdictTable>().showOnly(lesson.methods);
    bench.window.findChild<QToolBar *>("toolBar")->setVisible(showsAll);
    for (QAction *menu : bench.window.menuBar()->actions()) {
        for (const ActionId id : {ActionId::Kinds, ActionId::Follow}) {
            if (QMenu::menuInAction(menu)->actions().contains(&bench.registry.action(id)))
                menu->setVisible(showsAll);
        }
    }
}

void arrangeForLesson(MainWindow &window, const Lesson &lesson, const LessonRecord &record)
{
    using Page = AnalysisDock::Page;
    const Workbench &bench = window.bench();
    const QStringList panels = record.answer ? lesson.panels : QStringList();
    bench.evaluator.setConcealed(!record.answer);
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
    // With room to move the sprites in.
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
    auto *panel = new LessonPanel(bench.document, bench.evaluator, bench.sweeper);
    auto *dock = new QDockWidget(Tr::tr("Lesson"), &window);
    dock->setObjectName("lesson");
    dock->setTitleBarWidget(new QWidget);
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setWidget(panel);
    // The lesson has the whole height, and the analyses the whole width beside it.
    window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    window.addDockWidget(Qt::RightDockWidgetArea, &bench.registry.dock(DockId::Properties));
    bench.registry.dock(DockId::Sprites).hide();
    bench.registry.dock(DockId::Verdicts).show();
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    window.resizeDocks({dock}, {std::min(window.width() * 3 / 10, 420)}, Qt::Horizontal);

    const auto arrange = [&window, panel] {
        arrangeForLesson(window, panel->lesson(), LessonRecord(panel->record()));
    };
    QObject::connect(panel, &LessonPanel::sceneWanted, &window, [&window, panel, arrange] {
        loadLessonScene(window, panel->lesson(), panel->record());
        arrange();
    });
    QObject::connect(panel, &LessonPanel::predicted, &window, arrange);
    QObject::connect(panel, &LessonPanel::gameWanted, &learning, &Learning::openGame);
    QObject::connect(panel, &LessonPanel::reportWanted, &window,
                     [bench, panel] { saveLessonReport(bench, panel->lessons()); });
    CodePanel &code = window.analysis().code();
    QObject::connect(&code, &CodePanel::graded, panel,
                     [&code, panel](const std::optional<Grade> &grade, const QString &text) {
                         panel->takeGrade(code.code(), grade, text);
                     });
    return *panel;
}

void saveLessonReport(const Workbench &bench, const QList<Lesson> &lessons)
{
    auto *dialog = new QInputDialog(&bench.window);
    dialog->setObjectName("learnerName");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Save a Report"));
    dialog->setLabelText(Tr::tr("Your name, for the report:"));
    dialog->setTextValue(QSettings().value("lessons/name").toString());
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &bench.window,
        [bench, lessons](const QString &name) {
            QSettings().setValue("lessons/name", name);
            const QString path = chooseFileToSave(
                bench.window, Tr::tr("Save a Report"), Tr::tr("Web page (*.html)"),
                "hitlab-" + QString(name).replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), "-").left(60)
                    + ".html");
            if (path.isEmpty())
                return;
            QList<LessonRecord> records;
            std::ranges::transform(lessons, std::back_inserter(records), recordOf);
            if (const Result<QStringList> backups = writeOutput(path, lessonReport(name, lessons, records)))
                bench.notices.post(
                    {Tone::Info,
                     QStringList{Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path))} + *backups});
            else
                bench.notices.postProblems({backups.error().message});
        },
        Qt::QueuedConnection);
    dialog->open();
}

void forgetLessonAnswers(const Workbench &bench, const QList<Lesson> &lessons,
                         const std::function<void()> &done)
{
    QMessageBox *box = newQuestion(bench.window,
                                   Tr::tr("Forget every prediction, scene and piece of code in these "
                                          "lessons? Save a report first if you want to keep them."),
                                   QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton *forget = addRiskyButton(*box, Tr::tr("Forget"));
    forget->setObjectName("forgetAnswers");
    QObject::connect(forget, &QPushButton::clicked, box, [lessons, done] {
        std::ranges::for_each(lessons, forgetRecord);
        QSettings().remove("lessons/name");
        done();
    });
    box->open();
}

} // namespace hitlab
