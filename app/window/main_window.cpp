#include "app/window/main_window.h"

#include "app/document/samples.h"
#include "app/style/icons.h"
#include "app/window/menus.h"
#include "app/window/status_line.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>

namespace hitlab {

MainWindow::MainWindow(QWidget *owner, Learning *ownersLearning)
    : QMainWindow(owner), m_bench{*this,
                                  m_document,
                                  m_evaluator,
                                  m_tasks,
                                  m_player,
                                  m_sweeper,
                                  *new Canvas(m_document, m_evaluator),
                                  *new NoticeBar},
      m_projects(m_bench, owner ? ProjectFlow::Scene::ForTrying : ProjectFlow::Scene::Work),
      m_docks(addDocks(m_bench, m_imports)), m_analysis(new AnalysisDock(m_bench))
{
    setWindowIcon(icon("hitlab"));
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_bench.canvas, m_evaluator, m_tasks));
    addCanvas();

    addDockWidget(Qt::BottomDockWidgetArea, m_analysis, Qt::Vertical);
    addMenus(ownersLearning ? *ownersLearning : m_learning);
    addMainToolBar();
    reportReloads();
    restoreLayout();

    connect(&m_document, &Document::refused, this,
            [this](const QString &reason) { m_bench.notices.postProblems({reason}); });

    connect(&m_imports, &ImportFlow::projectRequested, &m_projects, &ProjectFlow::open);
    m_bench.canvas.setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first.
    hide();
    m_bench.canvas.setTool(nullptr);
    m_tasks.cancelAll();
    m_document.history().disconnect();
    while (auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::start(const QStringList &files)
{
    if (files.isEmpty()) {
        m_document.reset(welcomeScene());
        m_imports.setPlaceholder(m_document.project());
        m_bench.fitScene();
        m_bench.notices.post(
            {Tone::Info,
             {tr("Drag a sprite or turn it by its round handle, and watch the methods disagree.")},
             tr("Lessons"),
             [this] { m_learning.openCourse(":/lessons"); }});
    }
    m_imports.importFiles(files);
    m_projects.offerRecovery();
}

void MainWindow::addCanvas()
{
    setCentralWidget(&m_bench.canvas);
    // The notice floats over the canvas, so that nothing moves when it comes and goes.
    auto *layout = new QVBoxLayout(&m_bench.canvas);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(&m_bench.notices);
    layout->addStretch();
}

void MainWindow::reportReloads()
{
    connect(&m_watcher, &ArtWatcher::failed, this,
            [this](const QString &message) { m_bench.notices.postProblems({}, {message}); });
    connect(&m_watcher, &ArtWatcher::reloaded, this,
            [this](const QString &name, const QStringList &warnings, bool afterFailure) {
                statusBar()->showMessage(tr("Reloaded %1").arg(name), 4000);
                if (afterFailure || !warnings.isEmpty())
                    m_bench.notices.postProblems({}, warnings);
            });
}

void MainWindow::addMenus(Learning &learning)
{
    addFileMenu(m_bench, m_imports, m_projects);
    QMenu &editMenu = addEditMenu(m_bench, m_imports);
    editMenu.addSeparator();
    m_tools.addSceneTools(editMenu);

    QMenu &viewMenu = addViewMenu(m_bench);
    QMenu *panels = viewMenu.addMenu(tr("Pa&nels"));
    for (const QDockWidget *dock : std::as_const(m_docks.closable))
        panels->addAction(dock->toggleViewAction());
    hitlab::addAction(viewMenu, {"reset-layout", tr("&Reset Panels")}, [this, layout = saveState()] {
        restoreState(layout);
        m_docks.showTimelineIfNeeded();
    });

    addSpriteMenu(m_bench, m_docks);
    addHitboxMenu(m_bench, m_docks, m_tools);
    addAnalyseMenu(m_bench, *m_analysis, m_tools);
    learning.addMenu(m_bench.window, *m_analysis);
    addHelpMenu(m_bench);
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    const QSize room = screen()->availableSize();
    // The window's frame takes some of the screen too.
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(room - QSize(4, 36)));
    if (!restoreState(settings.value("window/layout").toByteArray()) && room.width() >= 1800)
        resizeDocks({m_docks.closable.first(), m_docks.closable.last()}, {240, 390}, Qt::Horizontal);
    m_analysis->hide();
    m_docks.showTimelineIfNeeded();
}

void MainWindow::addMainToolBar()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const QList<QStringList> groups{
        {"import", "save", "export"},
        {"undo", "redo"},
        {"tool-select", "tool-probe"},
        {"fit", "tool-hitbox", "tool-box", "tool-circle", "tool-capsule", "tool-polygon"},
        {"tool-brush", "tool-eraser"},
        {"analyse-map"},
        {"show-boxes", "show-overlap", "show-colliding", "show-method", "show-solid", "show-hitboxes"},
        {"zoom-out", "zoom-in", "zoom-fit"}};
    for (const QStringList &group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const QString &id : group)
            bar->addAction(findChild<QAction *>(id));
    }
    m_tools.addBrushSize(*bar);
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
    // Once a value is entered, the keys work on the scene again.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        m_bench.canvas.setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const auto mayGo = [](MainWindow *side) { return side->m_projects.mayLeave(); };
    if (!m_projects.mayLeave() || !std::ranges::all_of(findChildren<MainWindow *>(), mayGo)) {
        event->ignore();
        return;
    }
    if (!parentWidget()) {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/layout", saveState());
    }
    QMainWindow::closeEvent(event);
}

} // namespace hitlab
