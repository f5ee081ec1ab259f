#include "app/panels/fit/fit_actions.h"

#include "app/panels/fit/fit_panel.h"

namespace hitlab {

void addFitActions(const Workbench &bench, QMenu &menu)
{
    auto &panel = bench.registry.panel<FitPanel>();
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &fit) {
        bench.enableWithSelection(bench.registry.addAction(menu, spec, fit));
    };
    add({ActionId::Fit, Tr::tr("&Auto-Fit"), {Qt::Key_A}, Tr::tr("trace outline polygon collider shape")},
        [bench, &panel] {
            if (bench.document.state().subjects().size() == 1
                && bench.document.state().view.workspace != Workspace::Physics)
                bench.tools.choose(ActionId::ToolHitbox);
            bench.registry.showPage(PageId::Fit);
            panel.fitSubjects();
        });
    add({ActionId::FitEach, Tr::tr("&Fit Each Frame")}, [&panel] { panel.fitAnimation(false); });
    add({ActionId::FitUnion, Tr::tr("One Fi&t for All Frames")}, [&panel] { panel.fitAnimation(true); });
}

} // namespace hitlab
