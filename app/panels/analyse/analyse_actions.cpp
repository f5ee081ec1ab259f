#include "app/panels/analyse/analyse_actions.h"

#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/analyse/checks_panel.h"
#include "app/panels/analyse/game_panel.h"
#include "app/panels/analyse/my_engine.h"
#include "app/tools/sweep_tool.h"

namespace hitlab {

namespace {

/// Adds the sweep tool, which is active while the dock's Sweep page is open.
void addSweepTool(const Workbench &bench, QMenu &menu, AnalysisDock &dock)
{
    constexpr auto page = AnalysisDock::Page::Sweep;
    QAction *tool =
        bench.tools.add(menu, {ActionId::ToolSweep, Tr::tr("Draw &Sweep Path"), {Qt::Key_W}},
                        std::make_unique<SweepTool>(bench.evaluator, bench.sweeper), PageId::Pose);
    QObject::connect(tool, &QAction::toggled, &dock, [&dock](bool chosen) {
        if (chosen)
            dock.open(page);
    });
    QObject::connect(&dock, &AnalysisDock::pageChanged, tool, [bench, tool, &dock] {
        if (dock.isShowing(page) != tool->isChecked())
            bench.tools.choose(tool->isChecked() ? ActionId::ToolSelect : ActionId::ToolSweep);
    });
}

} // namespace

void addAnalyseActions(const Workbench &bench, QMenu &menu)
{
    using Page = AnalysisDock::Page;
    auto &dock = bench.registry.panel<AnalysisDock>();
    const auto addPage = [&](const ActionSpec &spec, Page page) {
        bench.registry.addAction(menu, spec, [&dock, page] { dock.toggle(page); });
    };
    addMyEngineMenu(bench, menu);
    addPage({ActionId::AnalyseRank,
             Tr::tr("&Which Method Should I Use?"),
             {QKeySequence(Tr::tr("Shift+F5"))},
             Tr::tr("rank compare advice best fix")},
            Page::Rank);
    menu.addSeparator();
    addPage(
        {ActionId::AnalyseMap, Tr::tr("Contact &Map"), {Qt::Key_F5}, Tr::tr("unfair false hits and misses")},
        Page::Map);
    addPage({ActionId::AnalyseSweep, Tr::tr("&Sweep Test for Tunnelling"), {Qt::Key_F6}}, Page::Sweep);
    addPage({ActionId::AnalyseReach, Tr::tr("Frame-by-Frame &Reach"), {Qt::Key_F7}}, Page::Reach);
    addPage({ActionId::AnalyseChecks, Tr::tr("Saved &Checks"), {Qt::Key_F8}}, Page::Checks);
    bench.registry.addAction(
        menu,
        {ActionId::Audit, Tr::tr("&Audit All Hitboxes"), {}, Tr::tr("my game unfair findings mistakes")},
        [&dock] {
            dock.open(Page::Game);
            dock.game().showFindings();
        });
    menu.addSeparator();
    addSweepTool(bench, bench.registry.menu(MenuId::Tools), dock);
    bench.enableWhile(
        bench.registry.addAction(
            menu,
            {ActionId::Pin, Tr::tr("Save This &Pose as a Check…"), {QKeySequence(Tr::tr("Ctrl+Shift+K"))}},
            [&dock] { dock.checks().pin(); }),
        [&document = bench.document] { return !document.project().sprites.isEmpty(); });
}

} // namespace hitlab
