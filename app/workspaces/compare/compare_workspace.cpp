#include "app/workspaces/compare/compare_workspace.h"

#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/fit/fit_panel.h"
#include "app/panels/hitboxes/hitbox_panel.h"
#include "app/panels/import/asset_browser.h"
#include "app/panels/import/import_flow.h"
#include "app/panels/sprites/sprite_list.h"
#include "app/panels/sprites/threshold_editor.h"
#include "app/panels/sprites/timeline.h"
#include "app/tools/probe_tool.h"
#include "app/workbench/docks.h"
#include "app/workbench/properties_panel.h"
#include "app/workspaces/compare/method_panel.h"
#include "app/workspaces/compare/pose_editor.h"
#include "app/workspaces/compare/probe_panel.h"
#include "app/workspaces/compare/verdict_headline.h"
#include "app/workspaces/compare/verdict_table.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>

namespace hitlab {
namespace {

WorkspaceSpec compareSpec()
{
    using enum ActionId;
    return {
        .id = WorkspaceId::Compare,
        .title = Tr::tr("Compare"),
        .action = {WorkspaceCompare, Tr::tr("Compare Workspace"), {QKeySequence("Alt+1")}},
        .layoutKey = "window/layout",
        .docks = {DockId::Sprites, DockId::Properties, DockId::Verdicts},
        .bottomDock = DockId::Timeline,
        .toolBar = {{Import, Save, Export}, {Undo, Redo}, {Fit, AnalyseMap}, {Overlays, ZoomFit}, {MyEngine}},
        .labelledActions = {Fit, AnalyseMap, Overlays},
        .toolStrip = {ToolSelect, ToolProbe, ToolHitbox, ToolBox, ToolCircle, ToolCapsule, ToolPolygon,
                      ToolBrush, ToolEraser},
        .entryTools = {ToolSelect, ToolProbe}};
}

/// A scroll area that scrolls only vertically, on a short screen, and is always wide enough for its content.
class UprightScrollArea final : public QScrollArea
{
public:
    explicit UprightScrollArea(QWidget *content)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setWidget(content);
        connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override { return {minimumSizeHint().width(), widget()->sizeHint().height()}; }
    QSize minimumSizeHint() const override
    {
        const int bar = verticalScrollBar()->maximum() > 0 ? verticalScrollBar()->sizeHint().width() : 0;
        return {widget()->minimumSizeHint().width() + bar, 3 * fontMetrics().height()};
    }
};

void addSpritesDock(const Workbench &bench, ImportFlow &imports)
{
    auto *browser = new AssetBrowser(bench.document, bench.player);
    QObject::connect(browser, &AssetBrowser::addRequested, &imports,
                     [&imports](FrameRef frame) { imports.addSprite(frame); });
    auto *sprites = bench.registry.addPanel(new SpriteList(bench.document, bench.evaluator));
    addTabbedDock(
        bench, DockId::Sprites, "sprites", Tr::tr("Sprites and Assets"),
        {{PageId::Sprites, Tr::tr("Sprites"), sprites}, {PageId::Assets, Tr::tr("Assets"), browser}});
    QObject::connect(&imports, &ImportFlow::manyFramesArrived, browser,
                     [bench] { bench.registry.showPage(PageId::Assets); });
}

void addPropertiesDock(const Workbench &bench)
{
    auto *threshold = new ThresholdEditor(bench.document);
    QObject::connect(threshold, &ThresholdEditor::adjusting, &bench.canvas, &Canvas::previewSolidPixels);
    auto *sprite = new PropertiesPanel(bench.document);
    sprite->addEditor(bench.registry.addPanel(new PoseEditor(bench.document)));
    sprite->addEditor(threshold);
    auto *hitboxes = new PropertiesPanel(bench.document);
    hitboxes->addEditor(bench.registry.addPanel(new HitboxPanel(bench.document)));
    addTabbedDock(
        bench, DockId::Properties, "properties", Tr::tr("Properties"),
        {{PageId::Pose, Tr::tr("Properties"), sprite}, {PageId::Hitboxes, Tr::tr("Hitboxes"), hitboxes}});
}

void addProbeTool(const Workbench &bench, QMenu &menu)
{
    QAction *probe = bench.tools.add(menu, {ActionId::ToolProbe, Tr::tr("Pixel &Inspector"), {Qt::Key_I}},
                                     std::make_unique<ProbeTool>(bench.evaluator), PageId::Pose);
    QObject::connect(probe, &QAction::toggled, probe, [bench](bool probing) {
        bench.registry.showPage(probing ? PageId::Probe : PageId::Method);
    });
    QObject::connect(&bench.evaluator, &Evaluator::probed, probe, [bench, probe] {
        if (probe->isChecked() && bench.canvas.underMouse())
            bench.registry.showPage(PageId::Probe);
    });
    QObject::connect(probe, &QAction::triggered, probe,
                     [bench] { bench.registry.showWorkspace(WorkspaceId::Compare); });
}

void addSwapAction(const Workbench &bench, QMenu &menu)
{
    QAction *swap = bench.registry.addToggle(
        menu, {ActionId::Swap, Tr::tr("&Swap A and B"), {Qt::Key_X}}, false,
        [&evaluator = bench.evaluator](bool swapped) { evaluator.setSwapped(swapped); });
    QObject::connect(&bench.evaluator, &Evaluator::sceneEvaluated, swap,
                     [swap, &evaluator = bench.evaluator] {
                         const QSignalBlocker blocker(swap);
                         swap->setChecked(evaluator.isSwapped());
                     });
}

void addWorkAndTimeToggle(const Workbench &bench, QMenu &menu)
{
    static constexpr auto key = "view/workAndTime";
    auto &table = bench.registry.panel<VerdictTable>();
    const bool isShown = QSettings().value(key, true).toBool();
    table.showWorkAndTime(isShown);
    menu.addSeparator();
    table.addMenuAction(
        bench.registry.addToggle(menu, {ActionId::ShowWorkAndTime, Tr::tr("Show Work and &Time Columns")},
                                 isShown, [&table](bool shown) {
                                     table.showWorkAndTime(shown);
                                     QSettings().setValue(key, shown);
                                 }));
}

class CompareWorkspace final : public Workspace
{
public:
    CompareWorkspace(const Workbench &bench, ImportFlow &imports, Fitter &fitter);

    void build() override;
    void sizeDocks() const override;
    /// The bottom dock holds the timeline. While the Analysis dock is open, the timeline is shown only if the
    /// window is tall enough for both.
    bool needsBottomDock() const override
    {
        return m_timeline->sprite() && (Workspace::needsBottomDock() || m_bench.window.height() >= 1000);
    }
    void enter() override { m_isShown = true; }
    void leave() override { m_isShown = false; }

private:
    void addVerdictsDock(Fitter &fitter);

    Timeline *m_timeline;
    bool m_isShown = false;
};

/// Creates the docks here instead of in build(). The tools and actions that all workspaces share are set up
/// before build() runs, and they refer to pages of these docks.
CompareWorkspace::CompareWorkspace(const Workbench &bench, ImportFlow &imports, Fitter &fitter)
    : Workspace(bench, compareSpec()),
      m_timeline(bench.registry.addPanel(new Timeline(bench.document, bench.player)))
{
    addSpritesDock(bench, imports);
    addPropertiesDock(bench);
    addVerdictsDock(fitter);
    addBottomDock(bench, DockId::Timeline, "timeline", Tr::tr("Timeline"), m_timeline);
    connect(m_timeline, &Timeline::neededChanged, this, &Workspace::bottomDockNeedChanged);
}

void CompareWorkspace::addVerdictsDock(Fitter &fitter)
{
    // Use a plain widget, because a QStackedWidget is always as tall as its tallest page.
    auto *details = new QWidget;
    (new QVBoxLayout(details))->setContentsMargins(0, 0, 0, 0);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    auto *scroll = new UprightScrollArea(page);
    const auto addPage = [&](PageId id, QWidget *widget) {
        details->layout()->addWidget(widget);
        widget->setVisible(id == PageId::Method);

        m_bench.registry.addPage(id, *widget, [this, id, details, widget, scroll] {
            if (!m_isShown && id == PageId::Fit)
                return;
            for (QWidget *other : details->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
                if (other != widget)
                    other->hide();
            }
            widget->show();

            if (id != PageId::Method && m_isShown)
                m_bench.registry.dock(DockId::Verdicts).show();
            // Scroll the Fit page into view once the layout has settled. On a short screen it is hidden below
            // the table.
            if (id == PageId::Fit)
                QTimer::singleShot(0, scroll,
                                   [scroll, details] { scroll->ensureWidgetVisible(details, 0, 0); });
        });
    };
    addPage(PageId::Method, new MethodPanel(m_bench.document, m_bench.evaluator));
    addPage(PageId::Probe, new ProbePanel(m_bench.evaluator));
    addPage(PageId::Fit, new FitPanel(m_bench.document, fitter, FitPanel::Target::Animation));

    auto *table = m_bench.registry.addPanel(new VerdictTable(m_bench.evaluator));
    connect(table, &VerdictTable::cellPressed, details,
            [this] { m_bench.registry.showPage(PageId::Method); });

    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(table);
    layout->addWidget(details, 1);
    // When the user's scripted collision method changes, scroll to its row, which is the last in the table.
    connect(
        &m_bench.evaluator, &Evaluator::ownMethodChanged, scroll,
        [scroll, table] { scroll->ensureVisible(0, table->sizeHint().height(), 0, 0); },
        Qt::QueuedConnection);
    QDockWidget *dock =
        addDock(m_bench, DockId::Verdicts, "verdicts", Tr::tr("Verdicts"), Qt::RightDockWidgetArea, scroll);
    auto *headline = new VerdictHeadline(m_bench.document, m_bench.evaluator);
    connect(headline, &VerdictHeadline::adviceRequested, this,
            [this] { m_bench.registry.panel<AnalysisDock>().open(AnalysisDock::Page::Rank); });
    dock->setTitleBarWidget(headline);
}

void CompareWorkspace::build()
{
    const Registry &registry = m_bench.registry;
    addProbeTool(m_bench, registry.menu(MenuId::Tools));
    registry.menu(MenuId::Sprite).addSeparator();
    addSwapAction(m_bench, registry.menu(MenuId::Sprite));

    addWorkAndTimeToggle(m_bench, registry.menu(MenuId::Panels));

    // Make the Step Through action switch to this workspace first, because no other workspace shows the
    // collision methods.
    QAction &steps = registry.action(ActionId::StepThrough);
    connect(&steps, &QAction::triggered, this, [this, &steps] {
        if (m_isShown)
            return;
        m_bench.registry.showWorkspace(WorkspaceId::Compare);
        steps.trigger();
    });
    // In a narrow window, let the Analysis dock extend under the left docks. A lesson window sets its own
    // layout, so skip it.
    connect(&registry.panel<AnalysisDock>(), &AnalysisDock::aboutToOpen, this,
            [this, &window = m_bench.window] {
                if (m_isShown && !window.parentWidget())
                    window.setCorner(Qt::BottomLeftCorner, window.width() < 1100 ? Qt::BottomDockWidgetArea
                                                                                 : Qt::LeftDockWidgetArea);
            });
}

void CompareWorkspace::sizeDocks() const
{
    const Registry &registry = m_bench.registry;
    if (m_bench.window.screen()->availableSize().width() >= 1800)
        m_bench.window.resizeDocks({&registry.dock(DockId::Sprites), &registry.dock(DockId::Verdicts)},
                                   {240, 390}, Qt::Horizontal);
}

} // namespace

std::unique_ptr<Workspace> newCompareWorkspace(const Workbench &bench, ImportFlow &imports, Fitter &fitter)
{
    return std::make_unique<CompareWorkspace>(bench, imports, fitter);
}

} // namespace hitlab
