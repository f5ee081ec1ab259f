#include "app/panels/fit/fit_actions.h"

namespace hitlab {

void addFitActions(const Workbench &bench, QMenu &menu, Fitter &fitter)
{
    const auto add = [&](QMenu &into, const ActionSpec &spec, const std::function<void()> &fit) {
        bench.enableWithSelection(bench.registry.addAction(into, spec, fit));
    };
    add(menu,
        {ActionId::Fit, Tr::tr("&Auto-Fit"), {Qt::Key_A}, Tr::tr("trace outline polygon collider shape")},
        [bench, &fitter] {
            if (bench.document.state().subjects().size() == 1
                && !bench.document.state().view.rules.picksFrames)
                bench.tools.choose(ActionId::ToolHitbox);
            bench.registry.showPage(PageId::Fit);
            fitter.fitSubjects();
        });
    QMenu &animation = *menu.addMenu(Tr::tr("Auto-&Fit the Animation"));
    add(animation, {ActionId::FitEach, Tr::tr("&Fit Each Frame")}, [&fitter] { fitter.fitAnimation(false); });
    add(animation, {ActionId::FitUnion, Tr::tr("One Shape for A&ll Frames")},
        [&fitter] { fitter.fitAnimation(true); });
}

} // namespace hitlab
