#include "app/panels/hitboxes/hitbox_actions.h"

#include "app/document/hitbox_commands.h"
#include "app/panels/hitboxes/hitbox_panel.h"
#include "app/panels/hitboxes/kinds_dialog.h"
#include "app/panels/hitboxes/move_work_dialog.h"
#include "app/panels/hitboxes/name_prompt.h"
#include "app/tools/brush_tool.h"
#include "app/tools/point_tool.h"
#include "app/tools/polygon_tool.h"
#include "app/tools/shape_tool.h"
#include "app/tools/stage_tool.h"
#include "core/edits/slice_hitboxes.h"

#include "app/panels/hitboxes/vertex_actions.h"
#include <QToolBar>

namespace hitlab {
namespace {

void addShapeEdits(const Workbench &bench, QMenu &menu)
{
    using namespace edits;
    const auto add = [&](const ActionSpec &spec, const Document::Change &change) {
        bench.enableWhile(bench.addEdit(menu, spec, change), [&document = bench.document] {
            return document.state().currentHitbox().has_value();
        });
    };
    add({ActionId::Grow, Tr::tr("Gro&w by 1 px"), {QKeySequence("}")}}, growHitboxes(1));
    add({ActionId::Shrink, Tr::tr("&Shrink by 1 px"), {QKeySequence("{")}}, growHitboxes(-1));
    add({ActionId::MirrorH, Tr::tr("&Mirror Across the Pivot"), {Qt::Key_M}},
        mirrorHitboxes(Mirror::AcrossPivot));
    add({ActionId::MirrorV, Tr::tr("Mirror &Vertically Across the Pivot")},
        mirrorHitboxes(Mirror::OverPivot));
    add({ActionId::MirrorInPlace, Tr::tr("Mirror in &Place")}, mirrorHitboxes(Mirror::InPlace));
    add({ActionId::ToPolygon, Tr::tr("&Convert to Polygon")},
        eachSelectedShape([](const Shape &shape) { return asPolygon(shape, 16); }));
}

void addCopyEdits(const Workbench &bench, QMenu &menu)
{
    using edits::CopyTarget;
    const auto add = [&](const ActionSpec &spec, CopyTarget target) {
        bench.enableWhile(
            bench.addEdit(menu, spec, edits::copyHitboxesTo(target)), [&document = bench.document, target] {
                const Sprite *sprite = document.currentSprite();
                return sprite && document.project().assetOf(*sprite).frameCount() > 1
                       && !document.state().frameOf(*sprite).hitboxes.isEmpty()
                       && (target != CopyTarget::Animation
                           || !document.state().playheads.value(sprite->id).animation.isEmpty());
            });
    };
    add({ActionId::CopyNext, Tr::tr("Copy to Ne&xt Frame"), {QKeySequence(Tr::tr("Ctrl+."))}},
        CopyTarget::NextFrame);
    add({ActionId::CopyAnimation, Tr::tr("Copy to This An&imation")}, CopyTarget::Animation);
    add({ActionId::CopyAll, Tr::tr("Copy to A&ll Frames")}, CopyTarget::AllFrames);
    add({ActionId::CopyWhereOn, Tr::tr("Copy to Frames &Where It Is On")}, CopyTarget::WhereOn);
}

void addSlicesAction(const Workbench &bench, QMenu &menu)
{
    QAction *slices = bench.addEdit(
        menu, {ActionId::FromSlices, Tr::tr("Make Boxes fr&om Aseprite Slices")}, [](Document::State &state) {
            addHitboxesFromSlices(state.project.editAsset(state.currentSprite()->asset), state.project.kinds,
                                  state.kind);
        });
    bench.enableWhile(slices, [&document = bench.document] {
        return document.currentSprite()
               && !document.project().assetOf(*document.currentSprite()).art->slices.isEmpty();
    });
}

void addHitboxTools(const Workbench &bench, QMenu &menu)
{
    constexpr auto page = PageId::Hitboxes;
    Document &document = bench.document;
    // After a shape is drawn, switch to the hitbox tool so that the user can adjust it.
    const auto edit = [bench] { bench.tools.choose(ActionId::ToolHitbox); };
    const auto drawn = [bench, edit] {
        edit();
        if (bench.document.state().view.rules.asksForNames)
            promptForName(bench);
    };
    const auto shapeTool = [&](const Shape &model) {
        return std::make_unique<ShapeTool>(document, bench.tools.options(), model, drawn);
    };
    const auto polygonTool = [&](PolygonTool::Makes makes) {
        return std::make_unique<PolygonTool>(document, bench.tools.options(), makes,
                                             makes == PolygonTool::Makes::Hole ? std::function<void()>(edit)
                                                                               : drawn);
    };

    bench.tools.add(menu, {ActionId::ToolHitbox, Tr::tr("Select &Hitboxes"), {Qt::Key_H}},
                    std::make_unique<StageTool>(document, bench.tools.options()), page);
    bench.tools.add(menu, {ActionId::ToolBox, Tr::tr("&Box"), {Qt::Key_B}}, shapeTool(Box{}), page);
    bench.tools.add(menu, {ActionId::ToolCircle, Tr::tr("&Circle"), {Qt::Key_C}}, shapeTool(Circle{}), page);
    bench.tools.add(menu, {ActionId::ToolCapsule, Tr::tr("Caps&ule"), {Qt::Key_U}}, shapeTool(Capsule{}),
                    page);
    bench.tools.add(menu, {ActionId::ToolPolygon, Tr::tr("Poly&gon"), {Qt::Key_G}},
                    polygonTool(PolygonTool::Makes::Polygon), page);
    bench.tools.add(menu, {ActionId::ToolHole, Tr::tr("Cut Ho&le"), {QKeySequence(Tr::tr("Shift+G"))}},
                    polygonTool(PolygonTool::Makes::Hole), page);
    bench.tools.add(menu, {ActionId::ToolPoint, Tr::tr("Poi&nt"), {Qt::Key_J}},
                    std::make_unique<PointTool>(document, bench.tools.options(), drawn), page);
    // Deselect all hitboxes when a drawing tool is chosen. Otherwise, picking a hitbox kind for the next
    // shape would also change the kind of the selected hitboxes.
    for (const ActionId id :
         {ActionId::ToolBox, ActionId::ToolCircle, ActionId::ToolCapsule, ActionId::ToolPolygon})
        QObject::connect(&bench.registry.action(id), &QAction::triggered, &document,
                         [&document] { document.selectTracks({}); });

    auto &panel = bench.registry.panel<HitboxPanel>();
    QObject::connect(&panel, &HitboxPanel::hitboxPicked, &panel, edit);
    QObject::connect(&panel, &HitboxPanel::clicked, &bench.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(&panel, &HitboxPanel::noticed, &bench.notices, &NoticeBar::post);
}

void addMaskTools(const Workbench &bench, QMenu &menu)
{
    constexpr auto page = PageId::Pose;
    bench.tools.add(
        menu, {ActionId::ToolBrush, Tr::tr("Mask B&rush"), {Qt::Key_N}},
        std::make_unique<BrushTool>(bench.document, bench.tools.options(), BrushTool::Mode::Paint), page);
    bench.tools.add(
        menu, {ActionId::ToolEraser, Tr::tr("Mask &Eraser"), {Qt::Key_E}},
        std::make_unique<BrushTool>(bench.document, bench.tools.options(), BrushTool::Mode::Erase), page);
}

void addResetMaskAction(const Workbench &bench, QMenu &menu)
{
    QAction *reset = bench.addEdit(
        menu, {ActionId::ResetMask, Tr::tr("&Reset This Frame's Mask")}, [](Document::State &state) {
            const KeyRef place = state.keyRef({});
            state.project.editAsset(place.asset).work.editFrame(place.frame, [](FrameWork &work) {
                work.maskEdits = {};
            });
        });
    bench.enableWhile(reset, [&document = bench.document] {
        return document.currentSprite()
               && !document.state().frameOf(*document.currentSprite()).art.maskEdits().isEmpty();
    });
}

} // namespace

void addBrushSize(const Workbench &bench, QToolBar &bar)
{
    auto *size = new NumberField(Tr::tr("Brush size"), 1, 512, 0);
    size->setObjectName("brushSize");
    size->setPrefix(Tr::tr("Brush "));
    size->setSuffix(Tr::tr(" px"));
    size->setMinimumWidth(size->fontMetrics().horizontalAdvance(size->prefix() + "888" + size->suffix())
                          + 32);
    size->showValue(bench.tools.options().brushSize);
    QObject::connect(size, &NumberField::valueChanged, size,
                     [bench](double value) { bench.tools.options().brushSize = static_cast<int>(value); });

    QAction *holder = bar.addWidget(size);
    holder->setVisible(false);
    const auto *brush = &bench.registry.action(ActionId::ToolBrush);
    const auto *eraser = &bench.registry.action(ActionId::ToolEraser);
    for (const QAction *tool : {brush, eraser})
        QObject::connect(tool, &QAction::toggled, holder,
                         [=] { holder->setVisible(brush->isChecked() || eraser->isChecked()); });
}

void addHitboxActions(const Workbench &bench, QMenu &menu)
{
    addHitboxTools(bench, bench.registry.menu(MenuId::Tools));
    addMaskTools(bench, bench.registry.menu(MenuId::Tools));
    QMenu &shapes = *menu.addMenu(Tr::tr("&Shape"));
    addShapeEdits(bench, shapes);
    addSlicesAction(bench, shapes);
    addVertexActions(bench, menu);
    addCopyEdits(bench, *menu.addMenu(Tr::tr("&Copy to Frames")));
    bench.enableWithSelection(
        bench.registry.addAction(menu, {ActionId::MoveWork, Tr::tr("&Move Hitboxes…")}, [bench] {
            bench.player.stopAll();
            auto *dialog = new MoveWorkDialog(bench.document, &bench.window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        }));
    menu.addSeparator();
    addResetMaskAction(bench, menu);
    bench.registry.addToggle(menu, {ActionId::Snap, Tr::tr("S&nap to Pixels")},
                             bench.tools.options().snapToPixels,
                             [bench](bool snap) { bench.tools.options().snapToPixels = snap; });
    bench.registry.addAction(menu, {ActionId::Kinds, Tr::tr("Hitbox T&ypes…")}, [bench] {
        auto *dialog = new KindsDialog(bench.document, &bench.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

} // namespace hitlab
