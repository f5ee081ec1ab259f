#include "app/window/learning.h"

#include "app/document/sprite_edits.h"
#include "app/panels/learn/game_window.h"
#include "app/window/lesson_window.h"
#include "core/base/language.h"
#include "core/collision/method_list.h"

#include "app/panels/analyse/code_panel.h"
#include "app/panels/learn/lesson_editor.h"
#include "app/panels/learn/marks_dialog.h"
#include "app/panels/learn/student_dialog.h"
#include "app/workbench/file_choice.h"
#include "app/workbench/questions.h"
#include "core/base/file_names.h"
#include "core/base/outputs.h"
#include "core/lessons/migrate/released_work.h"
#include "core/lessons/report.h"
#include <QDir>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>

namespace hitlab {

namespace {

constexpr auto lessonFoldersKey = "lessons/folders";

} // namespace

Learning::Learning(const Workbench &bench) : m_bench(bench)
{
    connect(&m_students, &Students::failed, this, [this](const QString &reason) {
        (m_lessons ? m_lessons->bench() : m_bench).notices.postProblems({reason});
    });
    connect(&m_students, &Students::currentChanged, this, [this] {
        if (m_lessons)
            showLessons();
    });
}

void Learning::addStudentActions(const Workbench &bench, QMenu &menu)
{
    bench.registry.addAction(menu, {ActionId::SaveReport, tr("Save a &Report…"), {}, tr("hand in homework")},
                             [this, bench] { saveReport(bench); });
    bench.registry.addAction(menu, {ActionId::ChangeStudent, tr("&Change Student…")},
                             [this, bench] { changeStudent(bench); });
    bench.registry.addAction(menu, {ActionId::ForgetAnswers, tr("&Delete My Work…")},
                             [this, bench] { forgetWork(bench); });
}

void Learning::addTeacherActions(const Workbench &bench, QMenu &menu)
{
    bench.registry.addAction(
        menu, {ActionId::LessonsFolder, tr("Open Lessons from a &Folder…")}, [this, bench] {
            if (const QString folder = chooseFolder(bench.window, tr("Open Lessons")); !folder.isEmpty())
                openLessons(folder);
        });
    bench.registry.addAction(
        menu, {ActionId::EditLesson, tr("&Edit a Copy of This Lesson…"), {}, tr("write a lesson")},
        [this, bench] {
            if (!m_lessons) {
                bench.notices.post(
                    {Tone::Info, {tr("Open the lesson that you want to copy first.")}, tr("Lessons"), [this] {
                         openLessons();
                     }});
                return;
            }
            auto *editor = new LessonEditor(m_lessons->bench(), lessonPanelOf(*m_lessons, *this).lesson());
            connect(editor, &LessonEditor::saved, this, [this](const QString &path) {
                openLessons(QFileInfo(path).absolutePath());
                LessonPanel &panel = lessonPanelOf(*m_lessons, *this);
                for (int index = 0; index < panel.lessons().size(); ++index) {
                    if (QFileInfo(panel.lessons()[index].path) == QFileInfo(path)) {
                        panel.start(index);
                        panel.resetScene();
                    }
                }
            });
            lessonPanelOf(*m_lessons, *this).startEditing(*editor);
            editor->show();
        });
    bench.registry.addAction(
        menu, {ActionId::MarkReports, tr("&Mark Student Reports…"), {}, tr("grade a class")}, [this, bench] {
            if (const QString folder = chooseFolder(bench.window, tr("Mark Student Reports"));
                !folder.isEmpty())
                markFolder(bench, folder, lessonsOf(knownCourses()));
        });
}

void Learning::addMenu(const Workbench &bench)
{
    auto &dock = bench.registry.panel<AnalysisDock>();
    CodePanel &code = dock.code();
    code.setDraft(m_students.ownCode());
    connect(&code, &CodePanel::ownCodeTyped, &m_students, &Students::keepOwnCode);
    connect(&m_students, &Students::currentChanged, &code,
            [this, &code] { code.setDraft(m_students.ownCode()); });

    QMenu &menu = *bench.window.menuBar()->addMenu(tr("&Learn"));
    bench.registry.addAction(menu, {ActionId::Lessons, tr("&Lessons"), {QKeySequence(tr("Ctrl+L"))}},
                             [this] { openLessons(); });
    addStudentActions(bench, *menu.addMenu(tr("For S&tudents")));
    addTeacherActions(bench, *menu.addMenu(tr("For T&eachers")));
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::WriteMethod, tr("&Write a Collision Method"), {Qt::Key_F12}},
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

QList<Course> Learning::knownCourses()
{
    QStringList folders = QSettings().value(lessonFoldersKey).toStringList() + releasedLessonFolders();
    folders.removeDuplicates();
    QList<Course> courses = builtInCourses(installedLanguage());
    QSet<QString> ids;
    for (const QString &folder : std::as_const(folders)) {
        Course course = readCourse(folder, installedLanguage());
        // Skip lessons whose ids are already known, as when one folder is a copy of another.
        course.lessons.removeIf([&](const Lesson &lesson) { return ids.contains(lesson.id); });
        for (const Lesson &lesson : std::as_const(course.lessons))
            ids += lesson.id;
        courses += course;
    }
    m_students.adoptReleasedWork(lessonsOf(courses));
    return courses;
}

void Learning::openLessons(const QString &folder)
{
    const QList<Course> courses = folder.isEmpty() ? builtInCourses(installedLanguage())
                                                   : QList{readCourse(folder, installedLanguage())};
    if (courses.first().lessons.isEmpty()) {
        m_bench.notices.postProblems(courses.first().errors);
        return;
    }
    QStringList folders =
        QStringList{folder} + QSettings().value(lessonFoldersKey).toStringList() + releasedLessonFolders();
    folders.removeDuplicates();
    folders.removeAll(QString());
    QSettings().setValue(lessonFoldersKey, folders);
    QList<Course> known = knownCourses();
    known.removeIf([](const Course &course) { return course.lessons.isEmpty(); });
    m_courses = folder.isEmpty() ? known : courses;

    const auto start = [this](const QString &name) {
        m_students.choose(name);
        if (!m_lessons)
            showLessons();
    };
    if (m_lessons)
        showLessons();
    else if (const QStringList names = Students::names(); names.isEmpty())
        start({});
    else
        askForStudent(m_bench.window, names, start);
}

void Learning::showLessons()
{
    MainWindow &window = sideWindow(m_lessons);
    lessonPanelOf(window, *this).setCourses(m_courses);
    if (!m_courses.first().errors.isEmpty())
        window.bench().notices.postProblems(m_courses.first().errors);
}

void Learning::changeStudent(const Workbench &bench, const std::function<void()> &then)
{
    knownCourses();
    const bool isUnnamed = m_students.current() == QString();
    askForStudent(bench.window, isUnnamed ? QStringList() : Students::names(),
                  [this, isUnnamed, then](const QString &name) {
                      if (isUnnamed)
                          m_students.giveName(name);
                      else
                          m_students.choose(name);
                      then();
                  });
}

void Learning::saveReport(const Workbench &bench)
{
    if (m_students.current().value_or(QString()).isEmpty()) {
        changeStudent(bench, [this, bench] { saveReport(bench); });
        return;
    }
    Workbook workbook = m_students.workbook();
    if (workbook.ownCode.isEmpty())
        workbook.ownCode = m_bench.document.project().ownCode;
    const QString path =
        chooseFileToSave(bench.window, tr("Save a Report"), tr("Web page (*.html)"),
                         safeFileName("hitlab-" + workbook.student.left(60).replace(u' ', u'-')) + ".html");
    if (path.isEmpty())
        return;
    if (const Result<QStringList> backups = writeOutput(path, lessonReport(workbook, knownCourses())))
        bench.notices.post(
            {Tone::Info, QStringList{tr("Saved %1").arg(QDir::toNativeSeparators(path))} + *backups});
    else
        bench.notices.postProblems({backups.error().message});
}

void Learning::forgetWork(const Workbench &bench)
{
    if (!m_students.current()) {
        changeStudent(bench, [this, bench] { forgetWork(bench); });
        return;
    }
    QMessageBox *box =
        newQuestion(bench.window,
                    tr("Delete all your predictions, scenes and code from this computer? Save a report first "
                       "if you want to keep them. Other students' work will not be deleted."),
                    QMessageBox::Cancel);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton *forget = addRiskyButton(*box, tr("Delete"));
    forget->setObjectName("forgetAnswers");
    connect(forget, &QPushButton::clicked, &m_students, &Students::forgetWork);
    box->open();
}

void Learning::openGame()
{
    // Recreate the game window, so that it offers the scene's current sprites.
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
    window.setWindowTitle(tr("Paused Game – Hitlab[*]"));
    bench.evaluator.selectMethod(judge);
    bench.canvas.fit(*edits::boxAround(moment, moment.selection));
    const bool isWrong = m_game->game().isWrong(judge);
    const QString wrong = m_game->game().verdictOf(judge) == Verdict::Hit
                              ? tr("Paused: %1 reports a hit, but no pixels collide.")
                              : tr("Paused: %1 reports a miss, but the pixels collide.");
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
    // Keep the focus off the canvas, where an arrow key still held from the game would move the sprites.
    bench.notices.setFocus();
}

} // namespace hitlab
