#include "app/window/main_window.h"

#include "app/document/samples.h"
#include "app/panels/animate/animate_actions.h"
#include "app/panels/import/art_commands.h"
#include "app/style/icons.h"
#include "app/window/docks.h"
#include "app/window/menus.h"
#include "app/window/status_line.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>

namespace hitlab {

MainWindow::MainWindow(QWidget *owner, Learning *ownersLearning)
    : QMainWindow(owner),
      m_canvas(new Canvas(m_document, m_evaluator)), m_bench{*this,     m_document,     m_evaluator,
                                                             m_tasks,   m_player,       m_sweeper,
                                                             *m_canvas, *new NoticeBar, m_registry,
                                                             m_tools},
      m_projects(m_bench, owner ? ProjectFlow::Purpose::ForTrying : ProjectFlow::Purpose::Work)
{
    addDocks(m_bench, m_imports);
    setWindowIcon(icon("hitlab"));
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_bench.canvas, m_evaluator, m_tasks));
    addCanvas();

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
    m_document.follow(Part::Art | Part::Work, &m_bench.notices, &NoticeBar::recheck);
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
    addEditMenu(m_bench, m_imports);
    addViewMenu(m_bench);
    addSpriteMenu(m_bench);
    addHitboxMenu(m_bench);
    addAnalyseMenu(m_bench);
    learning.addMenu(m_bench);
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
        resizeDocks({&m_registry.dock(DockId::Sprites), &m_registry.dock(DockId::Verdicts)}, {240, 390},
                    Qt::Horizontal);
    m_registry.dock(DockId::Analysis).hide();
    showTimelineIfNeeded(m_registry);
}

void MainWindow::addMainToolBar()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    using enum ActionId;
    const QList<QList<ActionId>> groups{
        {Import, Save, Export},
        {Undo, Redo},
        {ToolSelect, ToolProbe},
        {Fit, ToolHitbox, ToolBox, ToolCircle, ToolCapsule, ToolPolygon},
        {ToolBrush, ToolEraser},
        {AnalyseMap},
        {ShowBoxes, ShowOverlap, ShowColliding, ShowMethod, ShowSolid, ShowHitboxes},
        {ZoomOut, ZoomIn, ZoomFit}};
    for (const QList<ActionId> &group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const ActionId id : group)
            bar->addAction(&m_registry.action(id));
    }
    addBrushSize(m_bench, *bar);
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
