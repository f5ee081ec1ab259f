#include "app/panels/sprites/sprite_actions.h"

#include "app/document/hitbox_commands.h"
#include "app/document/sprite_edits.h"
#include "app/document/stage_edits.h"
#include "app/panels/sprites/timeline.h"
#include "app/tools/select_tool.h"

namespace hitlab {
namespace {

QAction *addSpriteEdit(const Workbench &bench, QMenu &menu, const ActionSpec &spec,
                       const Document::Change &change)
{
    QAction *action = bench.addEdit(menu, spec, change);
    bench.enableWithSelection(action);
    return action;
}

/// Returns the edit for an arrow key: it moves the selected hitboxes, or else the selected sprites. In the
/// Animate workspace the character never moves; its opponent moves instead.
Document::Change nudgeOf(const Document::State &state, Vec2 by)
{
    if (!state.keys.isEmpty())
        return edits::nudgeHitboxes(by);
    if (!state.view.rules.stagesOneCharacter)
        return edits::moveSelected(by);
    return [by](Document::State &changed) {
        if (const Sprite *opponent = edits::currentOpponent(changed))
            changed.project.editSprite(opponent->id).pose.position.x += by.x;
    };
}

void addNudgeMenu(const Workbench &bench, QMenu &parent)
{
    struct Nudge {
        QString text;
        Qt::Key key;
        Vec2 direction;
    };
    QMenu &menu = *parent.addMenu(Tr::tr("&Nudge"));
    for (const int pixels : {1, 10}) {
        for (const Nudge &nudge : {Nudge{Tr::tr("%1 px Left"), Qt::Key_Left, {-1, 0}},
                                   Nudge{Tr::tr("%1 px Right"), Qt::Key_Right, {1, 0}},
                                   Nudge{Tr::tr("%1 px Up"), Qt::Key_Up, {0, -1}},
                                   Nudge{Tr::tr("%1 px Down"), Qt::Key_Down, {0, 1}}}) {
            const QKeyCombination keys(pixels == 1 ? Qt::NoModifier : Qt::ShiftModifier, nudge.key);
            QAction *action = bench.registry.addAction(
                menu, {{}, nudge.text.arg(pixels), {keys}},
                [&document = bench.document, by = nudge.direction * pixels] {
                    document.edit(Tr::tr("Nudge"), nudgeOf(document.state(), by), Document::Merge::WithSame);
                });
            // The shortcut works only on the canvas, because lists and fields need the arrow keys themselves.
            action->setShortcutContext(Qt::WidgetShortcut);
            bench.canvas.addAction(action);
            bench.enableWithSelection(action);
        }
        menu.addSeparator();
    }
}

} // namespace

void addSelectTool(const Workbench &bench, QMenu &menu)
{
    bench.tools
        .add(menu, {ActionId::ToolSelect, Tr::tr("Select &Sprites"), {Qt::Key_V}},
             std::make_unique<SelectTool>(bench.document), PageId::Pose)
        ->setChecked(true);
}

void addPoseActions(const Workbench &bench, QMenu &parent)
{
    using namespace edits;
    QMenu &menu = *parent.addMenu(Tr::tr("&Transform"));

    const auto keys = [](const QString &text) { return QList<QKeySequence>{text}; };

    addSpriteEdit(bench, menu, {ActionId::RotateRight, Tr::tr("Rotate 15° &Right"), keys("]")},
                  rotateSelected(15));
    addSpriteEdit(bench, menu, {ActionId::RotateLeft, Tr::tr("Rotate 15° &Left"), keys("[")},
                  rotateSelected(-15));
    addSpriteEdit(bench, menu, {ActionId::QuarterRight, Tr::tr("Rotate 90° Ri&ght"), keys("Ctrl+]")},
                  rotateSelected(90));
    addSpriteEdit(bench, menu, {ActionId::QuarterLeft, Tr::tr("Rotate 90° L&eft"), keys("Ctrl+[")},
                  rotateSelected(-90));
    addSpriteEdit(bench, menu, {ActionId::FlipH, Tr::tr("Flip &Horizontally"), keys("Shift+H")},
                  eachSelectedPose([](Pose &p) { p.flipH = !p.flipH; }));
    addSpriteEdit(bench, menu, {ActionId::FlipV, Tr::tr("Flip &Vertically"), keys("Shift+V")},
                  eachSelectedPose([](Pose &p) { p.flipV = !p.flipV; }));
    addSpriteEdit(bench, menu, {ActionId::DoubleSize, Tr::tr("&Double Size")},
                  eachSelectedPose([](Pose &p) { p.scale = p.scale * 2; }));
    addSpriteEdit(bench, menu, {ActionId::HalfSize, Tr::tr("H&alf Size")},
                  eachSelectedPose([](Pose &p) { p.scale = p.scale / 2; }));
    addNudgeMenu(bench, menu);
    addSpriteEdit(bench, menu, {ActionId::ResetPose, Tr::tr("Reset &Pose"), keys("Ctrl+R")},
                  resetSelectedPoses);
    menu.addSeparator();

    addSpriteEdit(bench, menu, {ActionId::ToFront, Tr::tr("Bring to &Front"), keys("Ctrl+Shift+Up")},
                  bringSelectedToFront);
    addSpriteEdit(bench, menu, {ActionId::ToBack, Tr::tr("Send to &Back"), keys("Ctrl+Shift+Down")},
                  sendSelectedToBack);
    bench.enableWithSelection(
        bench.registry.addAction(parent, {ActionId::AddOpponent, Tr::tr("Add Mirrored O&pponent")}, [bench] {
            bench.document.edit(Tr::tr("Add Mirrored Opponent"),
                                bench.document.state().view.rules.stagesOneCharacter
                                    ? setOpponent(bench.document.currentSprite()->asset)
                                    : addMirroredOpponent);
            bench.fitScene();
        }));
}

void addPlaybackActions(const Workbench &bench, QMenu &menu)
{
    auto &timeline = bench.registry.panel<Timeline>();
    for (QAction *action :
         {bench.registry.addAction(menu, {ActionId::Play, Tr::tr("Pla&y or Pause"), {Qt::Key_P}},
                                   [&timeline] { timeline.togglePlaying(); }),
          bench.registry.addAction(menu, {ActionId::NextFrame, Tr::tr("Ne&xt Frame"), {Qt::Key_Period}},
                                   [&timeline] { timeline.step(1); }),
          bench.registry.addAction(menu,
                                   {ActionId::PreviousFrame, Tr::tr("Prev&ious Frame"), {Qt::Key_Comma}},
                                   [&timeline] { timeline.step(-1); })}) {
        bench.enableWhile(action, [&timeline] { return timeline.sprite() != nullptr; });
    }
}

} // namespace hitlab
