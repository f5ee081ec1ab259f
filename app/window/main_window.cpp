#include "app/window/main_window.h"

#include "app/document/samples.h"
#include "app/panels/import/reimport.h"
#include "app/style/icons.h"
#include "app/style/wheel_guard.h"
#include "app/style/widgets.h"
#include "app/window/menus.h"
#include "app/window/status_line.h"
#include "app/workbench/file_choice.h"
#include "app/workbench/typing.h"
#include "app/workspaces/animate/animate_workspace.h"
#include "app/workspaces/compare/compare_workspace.h"
#include "app/workspaces/physics/physics_workspace.h"

#include "app/panels/analyse/my_engine.h"
#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QSettings>

namespace hitlab {
namespace {

/// All workspaces, in the order of their tabs.
WorkspaceSwitcher::List allWorkspaces(const Workbench &bench, ImportFlow &imports, Fitter &fitter)
{
    WorkspaceSwitcher::List all;
    all.push_back(newCompareWorkspace(bench, imports, fitter));
    all.push_back(newAnimateWorkspace(bench));
    all.push_back(newPhysicsWorkspace(bench, fitter));
    return all;
}

} // namespace

MainWindow::MainWindow(QWidget *owner, Learning *ownersLearning)
    : QMainWindow(owner),
      m_canvas(new Canvas(m_document, m_evaluator)), m_bench{*this,     m_document,     m_evaluator,
                                                             m_tasks,   m_player,       m_sweeper,
                                                             *m_canvas, *new NoticeBar, m_registry,
                                                             m_tools},
      m_workspaces(m_bench, allWorkspaces(m_bench, m_imports, m_fitter)),
      m_projects(m_bench, m_workspaces, owner ? ProjectFlow::Purpose::ForTrying : ProjectFlow::Purpose::Work)
{
    auto *analyses = m_registry.addPanel(new AnalysisDock(m_bench));
    m_registry.addDock(DockId::Analysis, *analyses);
    addDockWidget(Qt::BottomDockWidgetArea, analyses, Qt::Vertical);
    setWindowIcon(icon("hitlab"));
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_bench.canvas, m_evaluator, m_tasks));
    addCanvas();

    addMenus(ownersLearning ? *ownersLearning : m_learning);
    m_workspaces.build();
    reportReloads();
    retireStaleNotices();
    restoreLayout();

    connect(&m_document, &Document::refused, this,
            [this](const QString &reason) { m_bench.notices.postProblems({reason}); });

    connect(&m_levels, &LevelMerger::failed, this,
            [this](const QString &reason) { m_bench.notices.postProblems({reason}); });
    connect(&m_imports, &ImportFlow::projectRequested, &m_projects, &ProjectFlow::open);
    m_bench.canvas.setFocus();
}

MainWindow::~MainWindow()
{
    // Tear the widgets down first: they refer to this object's members, which would otherwise be destroyed
    // before them.
    hide();
    m_bench.canvas.setTool(nullptr);
    m_tasks.cancelAll();
    m_document.history().disconnect();
    while (auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::start(const QStringList &files)
{
    Document::State first = files.isEmpty() ? welcomeScene() : Document::State();
    first.project.engine = lastChosenEngine();
    m_document.reset(first);
    if (files.isEmpty()) {
        m_imports.setPlaceholder(m_document.project());
        m_bench.fitScene();
        m_bench.notices.post(welcomeNotice());
    }
    m_imports.importFiles(files);
    m_projects.offerRecovery();
}

Notice MainWindow::welcomeNotice()
{
    for (const QString &path : recentFiles()) {
        if (path.endsWith(u".hitlab", Qt::CaseInsensitive) && QFileInfo::exists(path))
            return {Tone::Info,
                    {tr("Your last project was %1.").arg(QFileInfo(path).fileName())},
                    tr("Open Project"),
                    [this, path] { m_projects.open(path); }};
    }
    return {Tone::Info,
            {tr("Drag a sprite, or rotate it by its round handle, and see where the collision methods "
                "disagree. Drop your own pictures here to try them.")},
            tr("Lessons"),
            [this] { m_learning.openLessons(); }};
}

void MainWindow::addCanvas()
{
    setCentralWidget(&m_bench.canvas);
    new FieldFocusGuard(m_bench.canvas);
    // One WheelGuard covers the whole application, so only the main window creates it.
    if (!parentWidget())
        new WheelGuard(this);
    // The notice bar floats over the canvas, so that the layout does not shift when it appears or disappears.
    auto *layout = new QVBoxLayout(&m_bench.canvas);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(&m_bench.notices);
    layout->addStretch();
}

/// Clears outdated notices. A successful edit clears an error notice. Removing art clears any notice, because
/// the notice may be about that art.
void MainWindow::retireStaleNotices()
{
    NoticeBar &notices = m_bench.notices;
    m_document.follow(Part::Art | Part::Work, &notices, &NoticeBar::recheck);
    connect(&m_document.history(), &QUndoStack::indexChanged, &notices,
            [&notices] { notices.retire(false); });
    connect(&m_document.history(), &QUndoStack::cleanChanged, &notices,
            [&notices] { notices.retire(false); });
    connect(&m_document, &Document::changed, &notices, [this, &notices, count = qsizetype{0}]() mutable {
        if (std::exchange(count, m_document.project().assets.size()) > m_document.project().assets.size())
            notices.retire(true);
    });
}

void MainWindow::reportReloads()
{

    connect(&m_watcher, &ArtWatcher::failed, this,
            [this](const QString &message) { m_bench.notices.postProblems({}, {message}); });
    connect(&m_watcher, &ArtWatcher::reloaded, this, [this](const ArtWatcher::Reload &reload) {
        statusBar()->showMessage(
            reload.note.isEmpty() ? tr("Reloaded %1").arg(reload.assetName) : reload.note, 8000);
        const Notice notice = artNotice(m_bench, reload.warnings);

        if (reload.isAfterFailure || !notice.lines.isEmpty())
            m_bench.notices.post(notice);
    });
}

void MainWindow::addMenus(Learning &learning)
{
    addFileMenu(m_bench, m_imports, m_projects);
    addEditMenu(m_bench, m_imports, m_workspaces);
    addViewMenu(m_bench, m_workspaces);
    addSpriteMenu(m_bench);
    addHitboxMenu(m_bench, m_fitter);
    addAnalyseMenu(m_bench);
    learning.addMenu(m_bench);
    addHelpMenu(m_bench);
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resizeWithinScreen(*this, {1440, 860});
    m_workspaces.start();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (ImportFlow::canImport(event->mimeData()) || FrameListModel::frameIn(event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QPointF onCanvas = m_bench.canvas.viewport()->mapFrom(this, event->position());
    const std::optional<FrameRef> frame = FrameListModel::frameIn(event->mimeData());
    if (!frame)
        m_imports.importData(event->mimeData());
    else if (m_bench.canvas.viewport()->rect().contains(onCanvas.toPoint()))
        m_imports.addSprite(*frame, m_bench.canvas.toWorld(onCanvas));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // Only Escape returns the focus to the canvas. Enter leaves the focus in its text field, so that further
    // typing cannot trigger one-letter shortcuts.
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    // Escape gives the canvas the focus. Unless it came from a text field, it is also forwarded to the
    // canvas, where it cancels any drag or drawing in progress.
    const bool isForCanvas = !m_bench.canvas.hasFocus() && !isTypingField(focusWidget());
    m_registry.action(ActionId::Present).setChecked(false);
    m_bench.canvas.setFocus();
    if (isForCanvas && m_bench.canvas.hasFocus())
        QApplication::sendEvent(&m_bench.canvas, event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    commitTyping();
    const auto mayGo = [](MainWindow *side) { return side->m_projects.mayLeave(); };
    if (!m_projects.mayLeave() || !std::ranges::all_of(findChildren<MainWindow *>(), mayGo)) {
        event->ignore();
        return;
    }
    m_registry.action(ActionId::Present).setChecked(false);
    if (!parentWidget()) {
        QSettings().setValue("window/geometry", saveGeometry());
        m_workspaces.saveLayouts();
    }
    QMainWindow::closeEvent(event);
}

} // namespace hitlab
