#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/analyse/checks_panel.h"
#include "app/window/menus.h"
#include "app/workbench/tool_box.h"

#include <QMenuBar>

namespace hitlab {

void addAnalyseMenu(const Workbench &bench, AnalysisDock &dock, ToolBox &tools)
{
    using Page = AnalysisDock::Page;
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Analyse"));
    const auto addPage = [&](const ActionSpec &spec, Page page) {
        addAction(menu, spec, [&dock, page] { dock.toggle(page); });
    };
    addPage({"analyse-map", Tr::tr("Contact &Map"), {Qt::Key_F5}}, Page::Map);
    addPage({"analyse-sweep", Tr::tr("&Sweep"), {Qt::Key_F6}}, Page::Sweep);
    addPage({"analyse-reach", Tr::tr("&Reach of Animations"), {Qt::Key_F7}}, Page::Reach);
    addPage({"analyse-checks", Tr::tr("Saved &Checks"), {Qt::Key_F8}}, Page::Checks);
    menu.addSeparator();
    tools.addSweepTool(menu, dock);
    bench.enableWhile(addAction(menu,
                                {"pin", Tr::tr("&Pin This Pose…"), {QKeySequence(Tr::tr("Ctrl+Shift+K"))}},
                                [&dock] { dock.checks().pin(); }),
                      [&document = bench.document] { return !document.project().sprites.isEmpty(); });
}

} // namespace hitlab
