#include "app/window/main_window.h"

#include "app/document/samples.h"
#include "app/panels/status_line.h"
#include "app/style/icons.h"
#include "app/tools/probe_tool.h"
#include "app/tools/select_tool.h"
#include "app/window/menus.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace hitlab {

MainWindow::MainWindow()
    : m_bench{*this,         m_document, m_evaluator, m_tasks, m_player, *new Canvas(m_document, m_evaluator),
              *new NoticeBar},
      m_docks(addDocks(m_bench, m_imports))
{
    setWindowTitle(tr("Hitlab"));
    setWindowIcon(icon("hitlab"));
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_bench.canvas, m_evaluator, m_tasks));
    addCanvas();

    addFileMenu(m_bench, m_imports);
    QMenu &editMenu = addEditMenu(m_bench, m_imports);
    QMenu &viewMenu = addViewMenu(m_bench);
    addSpriteMenu(m_bench, m_docks);
    addHelpMenu(m_bench);
    QMenu *panels = viewMenu.addMenu(tr("Pa&nels"));
    for (const QDockWidget *dock : m_docks.closable)
        panels->addAction(dock->toggleViewAction());
    addTools(editMenu);
    addMainToolBar();

    connect(&m_document, &Document::refused, this,
            [this](const QString &reason) { m_bench.notices.postProblems({reason}); });

    reportReloads();

    const QByteArray defaultLayout = saveState();
    hitlab::addAction(viewMenu, {"reset-layout", tr("&Reset Panels")}, [this, defaultLayout] {
        restoreState(defaultLayout);
        m_docks.showTimelineIfNeeded();
    });
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    if (!restoreState(settings.value("window/layout").toByteArray())
        && screen()->availableSize().width() >= 1800)
        resizeDocks({findChild<QDockWidget *>("sprites"), findChild<QDockWidget *>("verdicts")}, {240, 390},
                    Qt::Horizontal);
    m_docks.showTimelineIfNeeded();
    m_bench.canvas.setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first.
    m_bench.canvas.setTool(nullptr);
    while (auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::start(const QStringList &files)
{
    if (!files.isEmpty()) {
        m_imports.importFiles(files);
        return;
    }
    m_document.reset(welcomeScene());
    m_bench.fitScene();
    m_bench.notices.post(
        {Tone::Info, {tr("Drag a sprite or turn it by its round handle, and watch the methods disagree.")}});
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

void MainWindow::addTools(QMenu &editMenu)
{
    editMenu.addSeparator();
    auto *group = new QActionGroup(this);
    const auto add = [&](const ActionSpec &spec, std::unique_ptr<Tool> tool) {
        Tool *const taken = m_tools.emplace_back(std::move(tool)).get();
        group->addAction(addToggle(editMenu, spec, false, [this, taken](bool chosen) {
            if (chosen)
                m_bench.canvas.setTool(taken);
        }));
        return group->actions().last();
    };
    QAction *select =
        add({"tool-select", tr("&Select Tool"), {Qt::Key_V}}, std::make_unique<SelectTool>(m_document));
    QAction *probe =
        add({"tool-probe", tr("Pr&obe Tool"), {Qt::Key_I}}, std::make_unique<ProbeTool>(m_evaluator));
    connect(probe, &QAction::toggled, m_docks.details,
            [this](bool probing) { m_docks.details->setCurrentIndex(probing ? 1 : 0); });
    connect(&m_evaluator, &Evaluator::probed, m_docks.details, [this, probe] {
        if (probe->isChecked() && m_bench.canvas.underMouse())
            m_docks.details->setCurrentIndex(1);
    });
    select->setChecked(true);
}

void MainWindow::addMainToolBar()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const QList<QStringList> groups{
        {"import", "save-mask", "save-view"},
        {"undo", "redo"},
        {"tool-select", "tool-probe"},
        {"show-boxes", "show-overlap", "show-colliding", "show-method", "show-solid"},
        {"zoom-out", "zoom-in", "zoom-fit"}};
    for (const QStringList &group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const QString &id : group)
            bar->addAction(findChild<QAction *>(id));
    }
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

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
    QMainWindow::closeEvent(event);
}

} // namespace hitlab
