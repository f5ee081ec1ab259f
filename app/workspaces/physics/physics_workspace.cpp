#include "app/workspaces/physics/physics_workspace.h"

#include "app/panels/fit/fit_panel.h"
#include "app/panels/sprites/threshold_editor.h"
#include "app/workbench/docks.h"
#include "app/workbench/properties_panel.h"
#include "app/workspaces/physics/body_grid.h"
#include "app/workspaces/physics/level_commands.h"
#include "app/workspaces/physics/material_panel.h"
#include "app/workspaces/physics/seam_view.h"
#include "app/workspaces/physics/test_bar.h"
#include "app/workspaces/physics/test_runner.h"

#include "app/workbench/menu_commands.h"
#include "app/workspaces/physics/tile_sheet.h"
#include <QGridLayout>
#include <QMenuBar>

namespace hitlab {
namespace {

WorkspaceSpec physicsSpec()
{
    using enum ActionId;
    return {
        .id = WorkspaceId::Physics,
        .title = Tr::tr("Physics"),
        .action = {WorkspacePhysics, Tr::tr("Physics Workspace"), {QKeySequence("Alt+3")}},
        .layoutKey = "window/layout-physics",
        .rules = {.picksFrames = true,
                  .exportsAllAssets = true,
                  .showsMethodOverlays = false,
                  .showsMass = true},
        .docks = {DockId::Body},
        .bottomDock = DockId::Bodies,
        .toolBar = {{Import, Save, Export}, {Undo, Redo}, {Fit}, {DropTest, WalkTest}, {Overlays, ZoomFit}},
        .labelledActions = {Fit, DropTest, WalkTest, Overlays},
        .toolStrip = {ToolSelect, ToolHitbox, ToolBox, ToolCircle, ToolCapsule, ToolPolygon, ToolEraser},
        .entryTools = {ToolSelect}};
}

void addPhysicsDocks(const Workbench &bench, Fitter &fitter)
{
    auto *fit = new FitPanel(bench.document, fitter, FitPanel::Target::PickedFrames);
    auto *threshold = new ThresholdEditor(bench.document);
    QObject::connect(threshold, &ThresholdEditor::adjusting, &bench.canvas, &Canvas::previewSolidPixels);
    auto *material = new MaterialPanel(bench.document);
    QObject::connect(material, &MaterialPanel::newLayerRequested, &bench.registry.action(ActionId::Kinds),
                     &QAction::trigger);
    auto *body = new PropertiesPanel(bench.document);
    for (QWidget *editor : std::initializer_list<QWidget *>{fit, material, threshold})
        body->addEditor(editor);
    body->setMinimumWidth(285);
    addDock(bench, DockId::Body, "body", Tr::tr("Body"), Qt::RightDockWidgetArea, body)
        ->setTitleBarWidget(new QWidget);

    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(newTestBar(bench), 0, 0, 1, 3);
    grid->addWidget(bench.registry.addPanel(new BodyGrid(bench)), 1, 0);
    grid->addWidget(new TileSheet(bench), 1, 1);
    grid->addWidget(bench.registry.addPanel(new SeamView(bench.document)), 1, 2);

    grid->setRowStretch(1, 1);
    addBottomDock(bench, DockId::Bodies, "bodies", Tr::tr("Bodies"), page);
}

class PhysicsWorkspace final : public Workspace
{
public:
    PhysicsWorkspace(const Workbench &bench, Fitter &fitter)
        : Workspace(bench, physicsSpec()), m_fitter(fitter)
    {
    }

    void build() override;
    void sizeDocks() const override;
    /// Switches the Compare workspace's dock away from its Fit page, because this workspace has a fit panel
    /// of its own.
    void enter() override { m_bench.registry.showPage(PageId::Method); }
    void leave() override { m_bench.registry.panel<TestRunner>().stop(); }
    bool selectAll() override;

private:
    Fitter &m_fitter;
};

void PhysicsWorkspace::build()
{
    const Registry &registry = m_bench.registry;
    auto *menu = new QMenu(Tr::tr("&Physics"), m_bench.window.menuBar());
    m_bench.window.menuBar()->insertMenu(registry.menu(MenuId::Analyse).menuAction(), menu);
    setMenuWorkspace(*menu, registry.action(ActionId::WorkspacePhysics));
    addTestActions(m_bench, *menu);
    menu->addSeparator();
    addLevelActions(m_bench, *menu);
    addPhysicsDocks(m_bench, m_fitter);
}

void PhysicsWorkspace::sizeDocks() const
{
    m_bench.window.resizeDocks({&m_bench.registry.dock(DockId::Bodies)},
                               {std::clamp(m_bench.window.height() / 3, 140, 260)}, Qt::Vertical);
}

/// Selects all frames of the grid, if the grid has the focus.
bool PhysicsWorkspace::selectAll()
{
    auto &grid = m_bench.registry.panel<BodyGrid>();
    if (!grid.hasFocus())
        return false;
    grid.selectAll();
    return true;
}

} // namespace

std::unique_ptr<Workspace> newPhysicsWorkspace(const Workbench &bench, Fitter &fitter)
{
    return std::make_unique<PhysicsWorkspace>(bench, fitter);
}

} // namespace hitlab
