#include "app/workspaces/animate/animate_workspace.h"

#include "app/workbench/docks.h"
#include "app/workspaces/animate/animate_menu.h"
#include "app/workspaces/animate/animation_list.h"
#include "app/workspaces/animate/key_inspector.h"
#include "app/workspaces/animate/moves_table.h"
#include "app/workspaces/animate/timing_bar.h"
#include "app/workspaces/animate/track_sheet.h"

#include "app/workbench/menu_commands.h"
#include <QBoxLayout>
#include <QMenuBar>
#include <QSplitter>

#include <numeric>

namespace hitlab {
namespace {

WorkspaceSpec animateSpec()
{
    using enum ActionId;
    const QList<ActionId> newBoxes(newBoxActions.begin(), newBoxActions.end());
    return {.id = WorkspaceId::Animate,
            .title = Tr::tr("Animate"),
            .action = {WorkspaceAnimate, Tr::tr("Animate Workspace"), {QKeySequence("Alt+2")}},
            .layoutKey = "window/layout-animate",
            .rules = {.stagesOneCharacter = true,
                      .editsTracks = true,
                      .asksForNames = true,
                      .analysesHitboxes = true,
                      .showsMethodOverlays = false,
                      .showsFitErrors = false,
                      .showsGround = true},
            .docks = {DockId::Animations, DockId::Inspector},
            .bottomDock = DockId::Tracks,
            .hasWideBottomDock = true,
            .toolBar = {{Import, Save, Export}, {Undo, Redo}, newBoxes, {Follow}, {Overlays, ZoomFit}},
            .labelledActions = newBoxes + QList{Follow, Overlays},
            .toolStrip = {ToolHitbox, ToolBox, ToolCircle, ToolCapsule, ToolPolygon, ToolPoint},
            .entryTools = {ToolHitbox}};
}

void addAnimateDocks(const Workbench &bench)
{
    addDock(bench, DockId::Animations, "animations", Tr::tr("Animations"), Qt::LeftDockWidgetArea,
            bench.registry.addPanel(new AnimationList(bench)))
        ->setTitleBarWidget(new QWidget);
    auto *inspector = bench.registry.addPanel(new KeyInspector(bench));
    addDock(bench, DockId::Inspector, "inspector", Tr::tr("Selection"), Qt::RightDockWidgetArea, inspector)
        ->setTitleBarWidget(new LabelHolder(new ExchangeLine(bench.document)));

    auto *sheet = new TrackSheet(bench.document, bench.player);
    QObject::connect(sheet, &TrackSheet::touched, &bench.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(sheet, &TrackSheet::renameRequested, inspector, &KeyInspector::rename);
    sheet->setContextMenuPolicy(Qt::ActionsContextMenu);
    using enum ActionId;
    for (const ActionId id : {ToggleKeys, InBetweens, Follow, FillFrames, ApplyToEveryUse, Cut, Copy, Paste,
                              Delete, NewAnimation, FramesEarlier, FramesLater, FlipSteps, RemoveFrames})
        sheet->addAction(&bench.registry.action(id));

    auto *timing = new QWidget;
    auto *layout = new QVBoxLayout(timing);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(new TimingBar(bench));
    layout->addWidget(sheet, 1);
    auto *both = new QSplitter;
    both->addWidget(timing);
    both->addWidget(bench.registry.addPanel(new MovesTable(bench)));
    both->setStretchFactor(0, 1);
    both->setCollapsible(0, false);
    both->setSizes({600, 500});
    addBottomDock(bench, DockId::Tracks, "tracks", Tr::tr("Tracks"), both);
}

class AnimateWorkspace final : public Workspace
{
public:
    explicit AnimateWorkspace(const Workbench &bench) : Workspace(bench, animateSpec()) {}

    void build() override;
    void sizeDocks() const override;
    bool renameSelected() override;
    bool selectAll() override;
};

void AnimateWorkspace::build()
{
    QMenuBar *bar = m_bench.window.menuBar();
    auto *menu = new QMenu(Tr::tr("A&nimate"), bar);
    bar->insertMenu(m_bench.registry.menu(MenuId::Analyse).menuAction(), menu);
    setMenuWorkspace(*menu, m_bench.registry.action(ActionId::WorkspaceAnimate));
    addAnimateActions(m_bench, *menu);
    addAnimateDocks(m_bench);

    // The Select tool moves sprites, but this workspace's character cannot be moved, so switch to the hitbox
    // tool instead. The call is queued because the action group is still in the middle of switching tools.
    const QAction &select = m_bench.registry.action(ActionId::ToolSelect);
    connect(
        &select, &QAction::toggled, this,
        [this, &select](bool chosen) {
            if (chosen && select.isChecked() && m_bench.document.state().view.rules.stagesOneCharacter)
                m_bench.tools.choose(ActionId::ToolHitbox);
        },
        Qt::QueuedConnection);
}

void AnimateWorkspace::sizeDocks() const
{
    m_bench.window.resizeDocks({&m_bench.registry.dock(DockId::Tracks)},
                               {std::clamp(m_bench.window.height() / 3, 170, 260)}, Qt::Vertical);
}

bool AnimateWorkspace::renameSelected()
{
    if (m_bench.document.state().currentTrack())
        m_bench.registry.panel<KeyInspector>().rename();
    else
        m_bench.registry.panel<AnimationList>().renameCurrent();
    return true;
}

/// Selects all cells of the track sheet.
bool AnimateWorkspace::selectAll()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *character = state.stagedCharacter();
    if (!character)
        return false;
    QList<TrackId> tracks;
    std::ranges::transform(state.project.assetOf(*character).work.tracks.all(), std::back_inserter(tracks),
                           &Track::id);
    QList<int> entries(state.animationOf(*character).steps.size());
    std::iota(entries.begin(), entries.end(), 0);
    m_bench.document.selectCells(tracks, entries, state.entryOf(*character));
    return true;
}

} // namespace

std::unique_ptr<Workspace> newAnimateWorkspace(const Workbench &bench)
{
    return std::make_unique<AnimateWorkspace>(bench);
}

} // namespace hitlab
