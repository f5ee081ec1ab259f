#include "app/window/workspace_switcher.h"

#include "app/panels/hitboxes/hitbox_actions.h"

#include "app/panels/analyse/analysis_dock.h"
#include <QActionGroup>
#include <QSettings>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace hitlab {

WorkspaceSwitcher::WorkspaceSwitcher(const Workbench &bench, List workspaces)
    : m_bench(bench), m_workspaces(std::move(workspaces)), m_shown(m_workspaces.front().get())
{
    for (const auto &workspace : m_workspaces)
        bench.registry.addWorkspace(workspace->spec().id, [this, id = workspace->spec().id] { show(id); });
}

void WorkspaceSwitcher::addActions(QMenu &menu)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &workspace : m_workspaces) {
        const WorkspaceSpec &spec = workspace->spec();
        QAction *action = m_bench.registry.addToggle(menu, spec.action, workspace.get() == m_shown,
                                                     [this, id = spec.id](bool chosen) {
                                                         if (chosen)
                                                             show(id);
                                                     });
        group->addAction(action)->setVisible(!m_bench.window.parentWidget());
    }
}

void WorkspaceSwitcher::build()
{
    for (const auto &workspace : m_workspaces)
        workspace->build();
}

void WorkspaceSwitcher::start()
{
    addToolBar();
    hideDocks();
    m_defaultLayout = m_bench.window.saveState();
    for (const auto &workspace : m_workspaces) {
        const QString &key = workspace->spec().layoutKey;
        m_layouts[key] = QSettings().value(key).toByteArray();
        connect(workspace.get(), &Workspace::bottomDockNeedChanged, this,
                &WorkspaceSwitcher::showNeededDocks);
    }
    m_bench.document.changeView([this](View &view) { view.rules = m_shown->spec().rules; });
    enterShown();
    // Hide the bottom dock before the Analysis dock opens. If both were open side by side, even briefly, the
    // window would grow wider.
    connect(&m_bench.registry.panel<AnalysisDock>(), &AnalysisDock::aboutToOpen, this,
            [this] { m_bench.registry.dock(m_shown->spec().bottomDock).hide(); });
    connect(m_bench.registry.dock(DockId::Analysis).toggleViewAction(), &QAction::toggled, this,
            &WorkspaceSwitcher::showNeededDocks);
}

/// Hides the docks before switching workspaces. If the docks of two workspaces were open at once, even
/// briefly, the window would grow to fit them.
void WorkspaceSwitcher::hideDocks() const
{
    for (const auto &[id, dock] : m_bench.registry.docks())
        dock->hide();
}

void WorkspaceSwitcher::addToolBar()
{
    m_tabs = new QTabBar;
    m_tabs->setObjectName("workspaceTabs");
    m_tabs->setAccessibleName(tr("Workspace"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const auto &workspace : m_workspaces) {
        const WorkspaceSpec &spec = workspace->spec();
        m_tabs->setTabToolTip(m_tabs->addTab(spec.title), m_bench.registry.action(spec.action.id).toolTip());
    }
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { show(m_workspaces.at(index)->spec().id); });

    m_bar = m_bench.window.addToolBar(tr("Commands"));
    m_bar->setObjectName("toolBar");
    m_bar->setMovable(false);
    m_bar->setIconSize({20, 20});
    m_bar->toggleViewAction()->setVisible(false);
    m_bar->addWidget(m_tabs)->setVisible(!m_bench.window.parentWidget());
    addBrushSize(m_bench, *m_bar);

    m_strip = new QToolBar(tr("Tools"));
    m_strip->setObjectName("toolStrip");
    m_strip->setMovable(false);
    m_strip->setIconSize(m_bar->iconSize());
    m_strip->toggleViewAction()->setVisible(false);
    m_bench.window.addToolBar(Qt::LeftToolBarArea, m_strip);
}

void WorkspaceSwitcher::fillToolBar()
{
    m_strip->clear();
    for (const ActionId id : m_shown->spec().toolStrip)
        m_strip->addAction(&m_bench.registry.action(id));
    // Replace all tool bar items except the first (the workspace tabs) and the last (the brush size).
    const QList<QAction *> before = m_bar->actions();
    for (QAction *action : before.mid(1, before.size() - 2)) {
        m_bar->removeAction(action);
        if (action->isSeparator())
            delete action;
    }
    for (const QList<ActionId> &group : m_shown->spec().toolBar) {
        if (m_bar->actions().size() > 2)
            m_bar->insertSeparator(before.last());
        for (const ActionId id : group) {
            QAction *action = &m_bench.registry.action(id);
            m_bar->insertAction(before.last(), action);
            auto *button = qobject_cast<QToolButton *>(m_bar->widgetForAction(action));
            if (m_shown->spec().labelledActions.contains(id))
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
}

void WorkspaceSwitcher::show(WorkspaceId id)
{
    m_bench.document.cancelGesture();
    const auto found = std::ranges::find(m_workspaces, id, [](const auto &one) { return one->spec().id; });
    if (found == m_workspaces.end() || found->get() == m_shown || m_bench.window.parentWidget())
        return;
    const WorkspaceSpec &spec = (*found)->spec();
    // Leave presentation mode first, so that the layout is saved with all its panels.
    m_bench.registry.action(ActionId::Present).setChecked(false);
    m_shown->leave();
    m_bench.document.changeView([&spec](View &view) { view.rules = spec.rules; });
    m_bench.registry.dock(DockId::Analysis).hide();
    m_layouts[m_shown->spec().layoutKey] = m_bench.window.saveState();
    m_shown = found->get();
    m_tabs->setCurrentIndex(static_cast<int>(found - m_workspaces.begin()));
    m_bench.registry.action(spec.action.id).setChecked(true);
    enterShown();
    // Defer this until the canvas has its new size.
    QTimer::singleShot(0, this, [this] {
        QWidget *focus = m_bench.window.focusWidget();
        takeEntryTool();
        const QDockWidget &analysis = m_bench.registry.dock(DockId::Analysis);
        (analysis.isVisible() && analysis.isAncestorOf(focus) ? *focus : m_bench.canvas).setFocus();
        m_bench.fitScene();
    });
}

void WorkspaceSwitcher::enterShown()
{
    m_shown->enter();
    fillToolBar();
    arrange();
}

void WorkspaceSwitcher::takeEntryTool() const
{
    const QList<ActionId> &tools = m_shown->spec().entryTools;
    if (std::ranges::none_of(tools, [this](ActionId id) { return m_bench.registry.action(id).isChecked(); }))
        m_bench.tools.choose(tools.first());
}

void WorkspaceSwitcher::arrange()
{
    QMainWindow &window = m_bench.window;
    const WorkspaceSpec &spec = m_shown->spec();
    hideDocks();
    if (!window.restoreState(m_layouts[spec.layoutKey])) {
        window.restoreState(m_defaultLayout);
        const bool isWide = spec.hasWideBottomDock;
        window.setCorner(Qt::BottomLeftCorner, isWide ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
        window.setCorner(Qt::BottomRightCorner, isWide ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
        for (const DockId id : spec.docks)
            m_bench.registry.dock(id).show();
        showNeededDocks();
        m_shown->sizeDocks();
    }
    m_bench.registry.dock(DockId::Analysis).hide();
    showNeededDocks();
}

void WorkspaceSwitcher::showNeededDocks()
{
    const WorkspaceSpec &spec = m_shown->spec();
    for (const auto &[id, dock] : m_bench.registry.docks()) {
        if (id == DockId::Analysis)
            continue;
        dock->toggleViewAction()->setVisible(spec.docks.contains(id));
        if (!spec.docks.contains(id))
            dock->setVisible(id == spec.bottomDock && m_shown->needsBottomDock());
    }
}

void WorkspaceSwitcher::saveLayouts()
{
    m_layouts[m_shown->spec().layoutKey] = m_bench.window.saveState();
    for (const auto &[key, layout] : m_layouts)
        QSettings().setValue(key, layout);
}

void WorkspaceSwitcher::resetLayout()
{
    m_layouts[m_shown->spec().layoutKey].clear();
    arrange();
}

} // namespace hitlab
