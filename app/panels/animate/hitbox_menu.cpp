#include "app/document/hitbox_commands.h"
#include "app/panels/animate/kinds_dialog.h"
#include "app/panels/physics/fit_panel.h"
#include "app/window/menus.h"
#include "app/workbench/tool_box.h"

#include <QMenuBar>

namespace hitlab {
namespace {

void addShapeEdits(const Workbench &bench, QMenu &menu)
{
    using namespace edits;
    const auto add = [&](const ActionSpec &spec, const Document::Change &change) {
        bench.enableWhile(bench.addEdit(menu, spec, change), [&document = bench.document] {
            return document.state().currentHitbox() != nullptr;
        });
    };
    add({"grow", Tr::tr("Gro&w by 1 px"), {QKeySequence("}")}}, growHitbox(1));
    add({"shrink", Tr::tr("&Shrink by 1 px"), {QKeySequence("{")}}, growHitbox(-1));
    add({"mirror-h", Tr::tr("&Mirror Across the Pivot"), {Qt::Key_M}}, mirrorHitbox(Mirror::AcrossPivot));
    add({"mirror-v", Tr::tr("Mirror Up and &Down")}, mirrorHitbox(Mirror::OverPivot));
    add({"mirror-in-place", Tr::tr("Mirror in &Place")}, mirrorHitbox(Mirror::InPlace));
    add({"to-polygon", Tr::tr("Con&vert to Polygon")}, [](Document::State &state) {
        if (const Hitbox *hitbox = state.currentHitbox())
            setHitboxShape(state, asPolygon(hitbox->shape, 16));
    });
}

void addCopyEdits(const Workbench &bench, QMenu &menu)
{
    using edits::CopyTarget;
    const auto add = [&](const ActionSpec &spec, CopyTarget target) {
        bench.enableWhile(bench.addEdit(menu, spec, edits::copyHitboxesTo(target)),
                          [&document = bench.document, target] {
                              const Sprite *sprite = document.currentSprite();
                              return sprite && document.project().assetOf(*sprite).frameCount() > 1
                                     && !document.project().frameOf(*sprite).hitboxes.isEmpty()
                                     && (target != CopyTarget::Animation || !sprite->animation.isEmpty());
                          });
    };
    add({"copy-next", Tr::tr("Copy to Ne&xt Frame"), {QKeySequence(Tr::tr("Ctrl+."))}},
        CopyTarget::NextFrame);
    add({"copy-animation", Tr::tr("Copy to This An&imation")}, CopyTarget::Animation);
    add({"copy-all", Tr::tr("Copy to A&ll Frames")}, CopyTarget::AllFrames);

    QAction *slices = bench.addEdit(
        menu, {"from-slices", Tr::tr("Make fr&om Aseprite Slices")}, [](Document::State &state) {
            addHitboxesFromSlices(state.project.editAsset(state.currentSprite()->asset), state.project.kinds,
                                  state.kind);
        });
    bench.enableWhile(slices, [&document = bench.document] {
        return document.currentSprite()
               && !document.project().assetOf(*document.currentSprite()).slices.isEmpty();
    });
}

void addMaskMenu(const Workbench &bench, QMenu &parent, ToolBox &tools)
{
    QMenu &menu = *parent.addMenu(Tr::tr("Collision Mas&k"));
    tools.addMaskTools(menu);
    QAction *reset =
        bench.addEdit(menu, {"reset-mask", Tr::tr("&Reset This Frame's Mask")}, [](Document::State &state) {
            Art &art = state.project.editFrameOf(Sprite(*state.currentSprite())).art;
            art = Art(art.image());
        });
    bench.enableWhile(reset, [&document = bench.document] {
        return document.currentSprite()
               && !document.project().frameOf(*document.currentSprite()).art.maskEdits().isEmpty();
    });
}

} // namespace

void addHitboxMenu(const Workbench &bench, const Docks &docks, ToolBox &tools)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("Hit&box"));
    bench.enableWithSelection(addAction(menu, {"fit", Tr::tr("&Auto-Fit"), {Qt::Key_A}}, [docks, &tools] {
        tools.choose("tool-hitbox");
        docks.showDetails(Docks::DetailsPage::Fit);
        docks.fit->fitCurrentFrame();
    }));
    bench.enableWithSelection(addAction(menu, {"fit-each", Tr::tr("&Fit Each Frame")},
                                        [docks] { docks.fit->fitAnimation(false); }));
    bench.enableWithSelection(addAction(menu, {"fit-union", Tr::tr("One Fi&t for All Frames")},
                                        [docks] { docks.fit->fitAnimation(true); }));
    menu.addSeparator();
    tools.addHitboxTools(menu);
    menu.addSeparator();
    addShapeEdits(bench, menu);
    menu.addSeparator();
    addCopyEdits(bench, menu);
    menu.addSeparator();
    addMaskMenu(bench, menu, tools);
    addAction(menu, {"kinds", Tr::tr("Kinds and Thei&r Rules…")}, [bench] {
        auto *dialog = new KindsDialog(bench.document, &bench.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace hitlab
