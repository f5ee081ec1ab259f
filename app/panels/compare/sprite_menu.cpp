#include "app/document/hitbox_commands.h"
#include "app/document/sprite_edits.h"
#include "app/panels/animate/timeline.h"
#include "app/panels/compare/sprite_list.h"
#include "app/panels/import/art_commands.h"
#include "app/window/docks.h"
#include "app/window/menus.h"

#include <QMenuBar>

namespace hitlab {
namespace {

QAction *addSpriteEdit(const Workbench &bench, QMenu &menu, const ActionSpec &spec,
                       const Document::Change &change)
{
    QAction *action = bench.addEdit(menu, spec, change);
    bench.enableWithSelection(action);
    return action;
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
            QAction *action =
                addAction(menu, {{}, nudge.text.arg(pixels), {keys}},
                          [&document = bench.document, by = nudge.direction * pixels] {
                              document.edit(Tr::tr("Nudge"),
                                            document.state().currentHitbox() ? edits::nudgeHitbox(by)
                                                                             : edits::moveSelected(by),
                                            Document::Merge::WithSame);
                          });
            // Elsewhere the arrow keys belong to the lists and fields.
            action->setShortcutContext(Qt::WidgetShortcut);
            bench.canvas.addAction(action);
            bench.enableWithSelection(action);
        }
        menu.addSeparator();
    }
}

void addArtActions(const Workbench &bench, QMenu &menu)
{
    const Document &document = bench.document;
    bench.enableWithSelection(
        addAction(menu, {"slice", Tr::tr("Sli&ce and Key…"), {QKeySequence(Tr::tr("Ctrl+K"))}},
                  [bench] { openSliceDialog(bench, bench.document.currentSprite()->asset, true); }));

    bench.enableWithSelection(addAction(menu, {"relink", Tr::tr("Relin&k Art…")}, [bench] {
        relinkArt(bench, bench.document.currentSprite()->asset);
    }));

    const auto selectedStills = [&document] {
        QList<AssetId> stills;
        for (const SpriteId id : document.selection()) {
            const Asset &asset = document.project().assetOf(*document.project().findSprite(id));
            if (asset.frameCount() == 1 && asset.sources.size() == 1 && !stills.contains(asset.id))
                stills.append(asset.id);
        }
        return stills;
    };
    bench.enableWhile(
        addAction(menu, {"combine", Tr::tr("Make &One Animation")},
                  [bench, selectedStills] { combineIntoAnimations(bench, {selectedStills()}); }),
        [selectedStills] { return selectedStills().size() > 1; });
}

void addPlaybackActions(const Workbench &bench, QMenu &menu, Timeline &timeline)
{
    for (QAction *action : {addAction(menu, {"play", Tr::tr("Pla&y or Pause"), {Qt::Key_P}},
                                      [&timeline] { timeline.togglePlaying(); }),
                            addAction(menu, {"next-frame", Tr::tr("Ne&xt Frame"), {Qt::Key_Period}},
                                      [&timeline] { timeline.step(1); }),
                            addAction(menu, {"previous-frame", Tr::tr("Prev&ious Frame"), {Qt::Key_Comma}},
                                      [&timeline] { timeline.step(-1); })}) {
        bench.enableWhile(action, [&timeline] { return timeline.sprite() != nullptr; });
    }
}

} // namespace

void addSpriteMenu(const Workbench &bench, const Docks &docks)
{
    using namespace edits;
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Sprite"));
    const auto keys = [](const QString &text) { return QList<QKeySequence>{text}; };

    addSpriteEdit(bench, menu, {"rotate-right", Tr::tr("Rotate 15° &Right"), keys("]")}, rotateSelected(15));
    addSpriteEdit(bench, menu, {"rotate-left", Tr::tr("Rotate 15° &Left"), keys("[")}, rotateSelected(-15));
    addSpriteEdit(bench, menu, {"quarter-right", Tr::tr("Rotate 90° Ri&ght"), keys("Ctrl+]")},
                  rotateSelected(90));
    addSpriteEdit(bench, menu, {"quarter-left", Tr::tr("Rotate 90° L&eft"), keys("Ctrl+[")},
                  rotateSelected(-90));
    addSpriteEdit(bench, menu, {"flip-h", Tr::tr("Flip &Horizontally"), keys("Shift+H")},
                  eachSelectedPose([](Pose &p) { p.flipH = !p.flipH; }));
    addSpriteEdit(bench, menu, {"flip-v", Tr::tr("Flip &Vertically"), keys("Shift+V")},
                  eachSelectedPose([](Pose &p) { p.flipV = !p.flipV; }));
    addSpriteEdit(bench, menu, {"double-size", Tr::tr("&Double Size")},
                  eachSelectedPose([](Pose &p) { p.scale = p.scale * 2; }));
    addSpriteEdit(bench, menu, {"half-size", Tr::tr("H&alf Size")},
                  eachSelectedPose([](Pose &p) { p.scale = p.scale / 2; }));
    addNudgeMenu(bench, menu);
    addSpriteEdit(bench, menu, {"reset-pose", Tr::tr("Reset &Pose"), keys("Ctrl+R")},
                  eachSelectedPose([](Pose &p) { p = {.position = p.position.rounded()}; }));
    menu.addSeparator();

    bench.enableWithSelection(addAction(menu, {"add-opponent", Tr::tr("Add Mirrored Opponen&t")}, [bench] {
        bench.document.edit(Tr::tr("Add Mirrored Opponent"), addMirroredOpponent);
        bench.fitScene();
    }));
    addSpriteEdit(bench, menu, {"to-front", Tr::tr("Bring to &Front"), keys("Ctrl+Shift+Up")},
                  bringSelectedToFront);
    addSpriteEdit(bench, menu, {"to-back", Tr::tr("Send to &Back"), keys("Ctrl+Shift+Down")},
                  sendSelectedToBack);
    bench.enableWithSelection(addAction(menu, {"rename", Tr::tr("Rena&me"), keys("F2")},
                                        [list = docks.sprites] { list->renameCurrent(); }));
    menu.addSeparator();
    addArtActions(bench, menu);
    addPlaybackActions(bench, menu, *docks.timeline);
    menu.addSeparator();
    QAction *swap =
        addToggle(menu, {"swap", Tr::tr("&Swap A and B"), keys("X")}, false,
                  [&evaluator = bench.evaluator](bool swapped) { evaluator.setSwapped(swapped); });
    QObject::connect(&bench.evaluator, &Evaluator::sceneEvaluated, swap,
                     [swap, &evaluator = bench.evaluator] {
                         const QSignalBlocker blocker(swap);
                         swap->setChecked(evaluator.isSwapped());
                     });
}

} // namespace hitlab
