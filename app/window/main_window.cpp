#include "app/window/main_window.h"

#include "app/document/samples.h"
#include "app/panels/method_panel.h"
#include "app/panels/pose_editor.h"
#include "app/panels/probe_panel.h"
#include "app/panels/properties_panel.h"
#include "app/panels/sprite_list.h"
#include "app/panels/status_line.h"
#include "app/panels/threshold_editor.h"
#include "app/panels/verdict_headline.h"
#include "app/panels/verdict_table.h"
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
    : m_bench{*this, m_document, m_evaluator, m_tasks, *new Canvas(m_document, m_evaluator), *new NoticeBar},
      m_spriteList(new SpriteList(m_document, m_evaluator)), m_details(new QStackedWidget)
{
    setWindowTitle(tr("Hitlab"));
    setWindowIcon(icon("hitlab"));
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_bench.canvas, m_evaluator, m_tasks));
    addCanvas();

    addFileMenu(m_bench, m_imports);
    QMenu &editMenu = addEditMenu(m_bench, m_imports);
    QMenu &viewMenu = addViewMenu(m_bench);
    addSpriteMenu(m_bench, *m_spriteList);
    addHelpMenu(m_bench);
    addDocks(viewMenu);
    addTools(editMenu);
    addMainToolBar();

    connect(&m_document, &Document::refused, this,
            [this](const QString &reason) { m_bench.notices.postProblems({reason}); });

    const QByteArray defaultLayout = saveState();
    hitlab::addAction(viewMenu, {"reset-layout", tr("&Reset Panels")},
                      [this, defaultLayout] { restoreState(defaultLayout); });
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    if (!restoreState(settings.value("window/layout").toByteArray())
        && screen()->availableSize().width() >= 1800)
        resizeDocks({findChild<QDockWidget *>("sprites"), findChild<QDockWidget *>("verdicts")}, {240, 390},
                    Qt::Horizontal);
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

QDockWidget *MainWindow::addDock(const QString &id, const QString &title, Qt::DockWidgetArea area,
                                 QWidget *content)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addDocks(QMenu &viewMenu)
{
    auto *threshold = new ThresholdEditor(m_document);
    connect(threshold, &ThresholdEditor::adjusting, &m_bench.canvas, &Canvas::previewSolidPixels);
    auto *properties = new PropertiesPanel(m_document);
    properties->addEditor(new PoseEditor(m_document));
    properties->addEditor(threshold);

    m_details->addWidget(new MethodPanel(m_document, m_evaluator));
    m_details->addWidget(new ProbePanel(m_evaluator));
    auto *verdicts = new QWidget;
    auto *layout = new QVBoxLayout(verdicts);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    auto *table = new VerdictTable(m_evaluator);
    layout->addWidget(table);
    layout->addWidget(m_details, 1);
    connect(table, &VerdictTable::cellPressed, m_details, [this] { m_details->setCurrentIndex(0); });

    const QList<QDockWidget *> docks{
        addDock("sprites", tr("Sprites"), Qt::LeftDockWidgetArea, m_spriteList),
        addDock("properties", tr("Properties"), Qt::LeftDockWidgetArea, properties),
        addDock("verdicts", tr("Verdicts"), Qt::RightDockWidgetArea, verdicts)};
    docks.last()->setTitleBarWidget(new VerdictHeadline(m_evaluator));
    QMenu *panels = viewMenu.addMenu(tr("Pa&nels"));
    for (const QDockWidget *dock : docks)
        panels->addAction(dock->toggleViewAction());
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
    connect(probe, &QAction::toggled, m_details,
            [this](bool probing) { m_details->setCurrentIndex(probing ? 1 : 0); });
    connect(&m_evaluator, &Evaluator::probed, m_details, [this, probe] {
        if (probe->isChecked() && m_bench.canvas.underMouse())
            m_details->setCurrentIndex(1);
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
    if (ImportFlow::canImport(event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_imports.importData(event->mimeData());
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
