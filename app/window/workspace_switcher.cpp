#include "app/window/workspace_switcher.h"

#include "app/panels/hitboxes/hitbox_actions.h"
#include "app/panels/sprites/timeline.h"
#include "app/workspaces/animate/animate_menu.h"
#include "core/base/text.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace hitlab {

namespace {

struct WorkspaceSpec {
    QString title;
    ActionSpec action;
    /// The key of its layout in the settings.
    QString layoutKey;
    /// The docks that the user may open and close.
    QList<DockId> docks;
    /// The tool bar's actions, in groups.
    QList<QList<ActionId>> tools;
};

/// In the order of Workspace.
QList<WorkspaceSpec> workspaceSpecs()
{
    using enum ActionId;
    return {{Tr::tr("Compare"),
             {WorkspaceCompare, Tr::tr("Compare Workspace"), {Qt::Key_F3}},
             "window/layout",
             {DockId::Sprites, DockId::Properties, DockId::Verdicts},
             {{Import, Save, Export},
              {Undo, Redo},
              {ToolSelect, ToolProbe},
              {Fit, ToolHitbox, ToolBox, ToolCircle, ToolCapsule, ToolPolygon},
              {ToolBrush, ToolEraser},
              {AnalyseMap},
              {ShowBoxes, ShowOverlap, ShowColliding, ShowMethod, ShowSolid, ShowHitboxes},
              {ZoomOut, ZoomIn, ZoomFit}}},
            {Tr::tr("Animate"),
             {WorkspaceAnimate, Tr::tr("Animate Workspace"), {Qt::Key_F4}},
             "window/layout-animate",
             {DockId::Animations, DockId::Inspector},
             {{Import, Save, Export},
              {Undo, Redo},
              {newBoxActions.begin(), newBoxActions.end()},
              {ToolHitbox, ToolCircle, ToolCapsule, ToolPolygon, ToolPoint},
              {Follow, ShowOnion},
              {ZoomFit}}},
            {Tr::tr("Physics"),
             {WorkspacePhysics, Tr::tr("Physics Workspace"), {Qt::Key_F10}},
             "window/layout-physics",
             {DockId::Body},
             {{Import, Save, Export},
              {Undo, Redo},
              {ToolSelect, Fit, ToolHitbox, ToolBox, ToolCircle, ToolCapsule, ToolPolygon, ToolEraser},
              {DropTest, WalkTest},
              {ZoomFit}}}};
}

WorkspaceSpec specOf(Workspace workspace)
{
    return workspaceSpecs().at(static_cast<int>(workspace));
}

} // namespace

void Workspaces::addActions(QMenu &menu)
{
    auto *group = new QActionGroup(&menu);
    for (int place = 0; const WorkspaceSpec &spec : workspaceSpecs()) {
        group->addAction(
            m_bench.registry.addToggle(menu, spec.action, place == 0, [this, place](bool chosen) {
                if (chosen)
                    choose(static_cast<Workspace>(place));
            }));
        ++place;
    }
}

void Workspaces::start()
{
    addToolBar();
    hideDocks();
    m_defaultLayout = m_bench.window.saveState();
    for (int place = 0; const WorkspaceSpec &spec : workspaceSpecs())
        m_layouts[static_cast<Workspace>(place++)] = QSettings().value(spec.layoutKey).toByteArray();
    arrange();

    const Registry &registry = m_bench.registry;
    m_bench.document.follow(Part::View, this, &Workspaces::follow);
    connect(&registry.panel<Timeline>(), &Timeline::neededChanged, this, &Workspaces::showNeededDocks);
    connect(registry.dock(DockId::Analysis).toggleViewAction(), &QAction::toggled, this,
            &Workspaces::showNeededDocks);
    // These are about the methods, which only Compare shows.
    connect(&registry.action(ActionId::ToolProbe), &QAction::triggered, this,
            [this] { choose(Workspace::Compare); });
    connect(&registry.action(ActionId::StepThrough), &QAction::triggered, this, [this] {
        if (m_shown == Workspace::Compare)
            return;
        choose(Workspace::Compare);
        m_bench.registry.action(ActionId::StepThrough).trigger();
    });
    // The character keeps its place, so to select is to edit its hitboxes. The group is still switching.
    connect(
        &registry.action(ActionId::ToolSelect), &QAction::toggled, this,
        [this](bool chosen) {
            if (chosen && m_shown == Workspace::Animate
                && m_bench.registry.action(ActionId::ToolSelect).isChecked())
                m_bench.tools.choose(ActionId::ToolHitbox);
        },
        Qt::QueuedConnection);
}

/// With the docks of two workspaces open at once, even for a moment, the window would have to grow.
void Workspaces::hideDocks() const
{
    for (const auto &[id, dock] : m_bench.registry.docks())
        dock->hide();
}

void Workspaces::withdraw()
{
    m_tabsHolder->setVisible(false);
    for (const WorkspaceSpec &spec : workspaceSpecs())
        m_bench.registry.action(spec.action.id).setVisible(false);
}

void Workspaces::addToolBar()
{
    m_tabs = new QTabBar;
    m_tabs->setObjectName("workspaceTabs");
    m_tabs->setAccessibleName(tr("Workspace"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const WorkspaceSpec &spec : workspaceSpecs())
        m_tabs->setTabToolTip(m_tabs->addTab(spec.title), m_bench.registry.action(spec.action.id).toolTip());
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { choose(static_cast<Workspace>(index)); });

    m_bar = m_bench.window.addToolBar(tr("Tools"));
    m_bar->setObjectName("toolBar");
    m_bar->setMovable(false);
    m_bar->setIconSize({20, 20});
    m_bar->toggleViewAction()->setVisible(false);
    m_tabsHolder = m_bar->addWidget(m_tabs);
    addBrushSize(m_bench, *m_bar);
    fillToolBar();
}

void Workspaces::fillToolBar()
{
    // The tabs stay first, and the brush's size last.
    const QList<QAction *> before = m_bar->actions();
    for (QAction *action : before.mid(1, before.size() - 2)) {
        m_bar->removeAction(action);
        if (action->isSeparator())
            delete action;
    }
    for (const QList<ActionId> &group : specOf(m_shown).tools) {
        if (m_bar->actions().size() > 2)
            m_bar->insertSeparator(before.last());
        for (const ActionId id : group) {
            QAction *action = &m_bench.registry.action(id);
            m_bar->insertAction(before.last(), action);
            if (std::ranges::count(newBoxActions, id) > 0 || id == ActionId::DropTest
                || id == ActionId::WalkTest)
                qobject_cast<QToolButton *>(m_bar->widgetForAction(action))
                    ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

void Workspaces::choose(Workspace workspace)
{
    m_bench.document.changeView([workspace](View &view) { view.workspace = workspace; });
}

void Workspaces::follow()
{
    const Workspace wanted = m_bench.document.state().view.workspace;
    if (wanted == m_shown)
        return;
    m_bench.registry.dock(DockId::Analysis).hide();
    m_layouts[std::exchange(m_shown, wanted)] = m_bench.window.saveState();
    m_tabs->setCurrentIndex(static_cast<int>(wanted));
    m_bench.registry.action(specOf(wanted).action.id).setChecked(true);
    fillToolBar();
    arrange();
    // The document is still telling of this change, and the canvas has yet to get its new size.
    QTimer::singleShot(0, this, [this] {
        if (m_shown != Workspace::Compare || !m_bench.registry.action(ActionId::ToolProbe).isChecked())
            m_bench.tools.choose(m_shown == Workspace::Animate ? ActionId::ToolHitbox : ActionId::ToolSelect);
        m_bench.canvas.setFocus();
        m_bench.fitScene();
    });
}

void Workspaces::arrange()
{
    QMainWindow &window = m_bench.window;
    const Registry &registry = m_bench.registry;
    hideDocks();
    if (!window.restoreState(m_layouts[m_shown])) {
        window.restoreState(m_defaultLayout);
        const bool isAnimate = m_shown == Workspace::Animate;
        window.setCorner(Qt::BottomLeftCorner, isAnimate ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
        window.setCorner(Qt::BottomRightCorner,
                         isAnimate ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
        for (const DockId id : specOf(m_shown).docks)
            registry.dock(id).show();
        showNeededDocks();
        if (m_shown != Workspace::Compare)
            window.resizeDocks({&registry.dock(isAnimate ? DockId::Tracks : DockId::Bodies)},
                               {std::clamp(window.height() / 3, isAnimate ? 170 : 140, 260)}, Qt::Vertical);
        else if (window.screen()->availableSize().width() >= 1800)
            window.resizeDocks({&registry.dock(DockId::Sprites), &registry.dock(DockId::Verdicts)},
                               {240, 390}, Qt::Horizontal);
    }
    registry.dock(DockId::Analysis).hide();
    showNeededDocks();
}

void Workspaces::showNeededDocks()
{
    const Registry &registry = m_bench.registry;
    const QList<DockId> own = specOf(m_shown).docks;
    for (const auto &[id, dock] : registry.docks()) {
        if (id == DockId::Analysis)
            continue;
        dock->toggleViewAction()->setVisible(own.contains(id));
        if (id == DockId::Timeline)
            dock->setVisible(m_shown == Workspace::Compare && registry.panel<Timeline>().sprite());
        else if (id == DockId::Tracks || id == DockId::Bodies)
            dock->setVisible(m_shown == (id == DockId::Tracks ? Workspace::Animate : Workspace::Physics)
                             && registry.dock(DockId::Analysis).isHidden());
        else if (!own.contains(id))
            dock->hide();
    }
}

void Workspaces::saveLayouts()
{
    m_layouts[m_shown] = m_bench.window.saveState();
    for (const auto &[workspace, layout] : m_layouts)
        QSettings().setValue(specOf(workspace).layoutKey, layout);
}

void Workspaces::resetLayout()
{
    m_layouts[m_shown].clear();
    arrange();
}

} // namespace hitlab
