#include "app/workspaces/animate/animate_menu.h"

#include "app/document/animation_commands.h"
#include "app/document/key_commands.h"
#include "app/document/stage_edits.h"
#include "app/style/icons.h"
#include "app/workspaces/animate/animation_list.h"
#include "app/workspaces/animate/follow_flow.h"
#include "app/workspaces/animate/moves_table.h"
#include "app/workspaces/animate/set_up_flow.h"
#include "core/base/text.h"
#include "core/edits/animation_edits.h"

#include "app/workbench/shortcuts.h"
#include <QCursor>
#include <QMenu>

namespace hitlab {

namespace {

/// Enables the action only in the Animate workspace, and there only while `condition` holds.
void enableWhileAnimating(const Workbench &bench, QAction *action,
                          const std::function<bool(const Document::State &)> &condition = {})
{
    bench.enableWhile(action, [&document = bench.document, condition] {
        return document.state().stagedCharacter() && (!condition || condition(document.state()));
    });
}

void addNewBoxActions(const Workbench &bench, QMenu &parent)
{
    QMenu &menu = *parent.addMenu(Tr::tr("&New Box"));
    for (int place = 0; const ActionId id : newBoxActions) {
        QAction *action =
            bench.registry.addAction(menu, {id, Tr::tr("New Box"), {Qt::Key_1 + place}}, [bench, place] {
                bench.document.chooseKind(bench.document.project().kinds.kinds()[place].name);
                bench.tools.choose(ActionId::ToolBox);
                bench.canvas.setFocus();
            });
        const auto follow = [action, place, &document = bench.document] {
            const QList<HitboxKind> &kinds = document.project().kinds.kinds();
            const HitboxKind kind = kinds.value(place);

            const bool editsTracks = document.state().view.rules.editsTracks;
            action->setVisible(place < kinds.size());
            action->setEnabled(place < kinds.size() && editsTracks);

            action->setText(plainMenuText(kind.name));
            action->setIcon(swatch(kind.color));
            describeAction(*action, plainToolTip(Tr::tr("Draw a new %1 box").arg(kind.name)));
        };
        const auto markInHand = [bench, action, place] {
            const bool isDrawing = bench.registry.action(ActionId::ToolBox).isChecked();
            action->setChecked(isDrawing
                               && bench.document.project().kinds.kinds().value(place).name
                                      == bench.document.state().kind);
        };
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, action, markInHand);
        QObject::connect(&bench.registry.action(ActionId::ToolBox), &QAction::toggled, action, markInHand);
        QObject::connect(&bench.document, &Document::changed, action, markInHand);
        QObject::connect(&bench.document, &Document::changed, action, [follow](const Changes &changes) {
            if (changes.touches(Part::Kinds | Part::View))
                follow();
        });
        follow();
        ++place;
    }
}

void addFollowActions(const Workbench &bench, QMenu &menu)
{
    const auto add = [&](const ActionSpec &spec, const QString &shortText, const QString &tip,
                         const std::function<void()> &run) {
        QAction *action = bench.registry.addAction(menu, spec, run);
        action->setIconText(shortText);
        describeAction(*action, tip);
        return action;
    };
    const auto follow = [bench](edits::FollowSpan span) {
        return [bench, span] { startFollowing(bench, edits::tracksToFollow(bench.document.state()), span); };
    };
    const auto edit = [bench](const QString &text, const Document::Change &change) {
        return [=] { bench.document.edit(text, change); };
    };
    const auto hasTracks = [](const Document::State &state) {
        return !edits::tracksToFollow(state).isEmpty();
    };
    const auto hasSelection = [](const Document::State &state) { return state.currentTrack() != nullptr; };
    enableWhileAnimating(bench,
                         add({ActionId::Follow, Tr::tr("&Follow the Art"), {Qt::Key_T}},
                             Tr::tr("Follow the Art"),
                             Tr::tr("Move the selected hitbox so that it follows the pixels under it, "
                                    "through this animation or the selected frames"),
                             follow(edits::FollowSpan::Selection)),
                         hasTracks);
    enableWhileAnimating(
        bench,
        add({ActionId::FollowEverywhere,
             Tr::tr("Follow the Art in &Every Animation"),
             {QKeySequence(Tr::tr("Shift+T"))}},
            Tr::tr("Follow Art in All"),
            Tr::tr(
                "Move the selected hitbox so that it follows the pixels under it, through every animation"),
            follow(edits::FollowSpan::Everywhere)),
        hasTracks);
    enableWhileAnimating(bench,
                         bench.registry.addAction(
                             menu, {ActionId::NextUnsure, Tr::tr("Next Keyframe to &Check"), {Qt::Key_Slash}},
                             [bench] { showNextUnsureKey(bench.document); }));
    menu.addSeparator();
    enableWhileAnimating(bench,
                         bench.addEdit(menu,
                                       {ActionId::ToggleKeys, Tr::tr("Turn Hitbox &On or Off"), {Qt::Key_K}},
                                       edits::toggleSelected),
                         hasSelection);
    enableWhileAnimating(
        bench,
        add({ActionId::SwitchOnEverywhere,
             Tr::tr("Turn On in &All Frames"),
             {QKeySequence(Tr::tr("Shift+K"))}},
            Tr::tr("On in All Frames"),
            Tr::tr("Add the selected hitbox to every frame that lacks it, at the same offset from the pivot. "
                   "In a Godot scene or a MUGEN character, only this animation changes"),
            edit(Tr::tr("Turn On in All Frames"), edits::switchOnEverywhere)),
        hasSelection);
    enableWhileAnimating(bench,
                         add({ActionId::InBetweens, Tr::tr("&Interpolate Between Keyframes"), {Qt::Key_L}},
                             Tr::tr("Interpolate"),
                             Tr::tr("Move the selected hitbox evenly from one keyframe to the next"),
                             edit(Tr::tr("Interpolate"), edits::makeInBetweens)),
                         hasSelection);
    enableWhileAnimating(bench, add({ActionId::FillFrames,
                                     Tr::tr("Fi&ll from Neighbouring Frames"),
                                     {QKeySequence(Tr::tr("Shift+L"))}},
                                    Tr::tr("Fill from Neighbouring Frames"),
                                    Tr::tr("Copy the hitboxes and points of the neighbouring frames onto the "
                                           "selected frames, and adjust them to the art there"),
                                    [bench] { fillSelectedFrames(bench); }));
    QAction *apply =
        bench.addEdit(menu, {ActionId::ApplyToEveryUse, Tr::tr("Apply Hitboxes to Every Use of This Fra&me")},
                      edits::applySelectedToEveryUse);
    apply->setIconText(Tr::tr("Apply to Every Use"));
    describeAction(*apply, Tr::tr("Copy this frame's selected hitboxes (or all of them, if none is selected) "
                                  "to every animation that shows the same picture"));
    enableWhileAnimating(bench, apply, [](const Document::State &state) {
        const Asset &asset = state.project.assetOf(*state.currentSprite());
        return std::ranges::any_of(state.selectedSteps(), [&](const StepRef &step) {
            return !asset.work.frames.value(asset.frameId(step.frame)).steps.isEmpty();
        });
    });
}

void addAnimationEdits(const Workbench &bench, QMenu &parent)
{
    QMenu &menu = *parent.addMenu(Tr::tr("Ani&mation"));
    const auto rename = [bench] { bench.registry.panel<AnimationList>().renameCurrent(); };
    const auto hasName = [](const Document::State &state) {
        return !state.animationOf(*state.currentSprite()).name.isEmpty();
    };
    const auto add = [&](const ActionSpec &spec, const Document::Change &change) {
        enableWhileAnimating(bench, bench.addEdit(menu, spec, change), hasName);
    };
    enableWhileAnimating(bench,
                         bench.registry.addAction(menu,
                                                  {ActionId::NewAnimation,
                                                   Tr::tr("&New Animation from Selected Frames"),
                                                   {QKeySequence(Tr::tr("Shift+N"))}},
                                                  [bench, rename] {
                                                      bench.document.edit(Tr::tr("New Animation"),
                                                                          edits::addAnimationOfSelected);
                                                      rename();
                                                  }));
    enableWhileAnimating(
        bench,
        bench.registry.addAction(menu, {ActionId::RenameAnimation, Tr::tr("&Rename Animation")}, rename),
        hasName);
    add({ActionId::RemoveAnimation, Tr::tr("De&lete Animation")}, edits::removeCurrentAnimation);
    add({ActionId::AnimationUp, Tr::tr("Move Animation &Up")}, edits::moveCurrentAnimation(-1));
    add({ActionId::AnimationDown, Tr::tr("Move Animation &Down")}, edits::moveCurrentAnimation(1));
    menu.addSeparator();
    add({ActionId::FramesEarlier, Tr::tr("Move Selected Frames &Earlier")}, edits::moveSelectedFrames(-1));
    add({ActionId::FramesLater, Tr::tr("Move Selected Frames La&ter")}, edits::moveSelectedFrames(1));
    add({ActionId::FlipSteps, Tr::tr("&Flip Selected Frames")}, edits::flipSelectedSteps);
    add({ActionId::RemoveFrames, Tr::tr("Re&move Selected Frames")}, edits::removeSelectedFrames);
    menu.addSeparator();
    enableWhileAnimating(bench,
                         bench.addEdit(menu,
                                       {ActionId::RestoreAnimations, Tr::tr("Restore Imported &Animations")},
                                       [](Document::State &state) {
                                           restoreArtAnimations(state, state.currentSprite()->asset);
                                       }),
                         [](const Document::State &state) {
                             return hasChangedArtAnimations(state.project.assetOf(*state.currentSprite()));
                         });
}

void addFacingAction(const Workbench &bench, QMenu &menu)
{
    Document &document = bench.document;
    const auto facesLeft = [&document] {
        const Sprite *sprite = document.currentSprite();
        return sprite
               && facingOf(document.project().assetOf(*sprite), document.project().kinds) == Facing::Left;
    };
    QAction *action =
        bench.registry.addAction(menu, {ActionId::FacesLeft, Tr::tr("Art &Faces Left")}, [bench, facesLeft] {
            bench.document.edit(Tr::tr("Set Facing Direction"),
                                edits::setFacing(facesLeft() ? Facing::Right : Facing::Left));
            bench.fitScene();
        });
    action->setCheckable(true);
    describeAction(
        *action,
        Tr::tr("Tick this if the character is drawn facing left. The opponent then stands on the left"));
    enableWhileAnimating(bench, action);
    QObject::connect(&document, &Document::changed, action, [action, facesLeft](const Changes &changes) {
        if (action->isEnabled() && changes.touches(Part::Selection | Part::Work | Part::Kinds | Part::View))
            action->setChecked(facesLeft());
    });
}

/// Returns the assets whose set-up (animations, tracks and properties) can be copied to the current sprite:
/// all other assets that have tracks.
QList<AssetId> setUpDonors(const Document::State &state)
{
    QList<AssetId> donors;
    for (const Asset &asset : state.project.assets) {
        if (asset.id != state.currentSprite()->asset && !asset.work.tracks.all().isEmpty())
            donors.append(asset.id);
    }
    return donors;
}

void chooseSetUpDonor(const Workbench &bench)
{
    const auto takeFrom = [bench](AssetId id) {
        if (const Asset *donor = bench.document.project().findAsset(id);
            donor && bench.document.currentSprite())
            takeSetUp(bench, setUpOf(*donor, bench.document.project().kinds));
    };
    const QList<AssetId> donors = setUpDonors(bench.document.state());
    if (donors.size() == 1) {
        takeFrom(donors.first());
        return;
    }
    auto *choice = new QMenu(&bench.window);
    choice->setAttribute(Qt::WA_DeleteOnClose);
    for (const AssetId id : donors)
        choice->addAction(plainMenuText(bench.document.project().findAsset(id)->name), choice,
                          [=] { takeFrom(id); });
    choice->popup(QCursor::pos());
}

} // namespace

void addAnimateActions(const Workbench &bench, QMenu &menu)
{
    addNewBoxActions(bench, menu);
    addAnimationEdits(bench, menu);
    bench.enableWithSelection(bench.addEdit(
        menu, {ActionId::PivotAtFeet, Tr::tr("Put &Pivot at the Feet"), {QKeySequence(Tr::tr("Shift+P"))}},
        edits::putPivotAtFeet));
    addFacingAction(bench, menu);
    menu.addSeparator();
    addFollowActions(bench, *menu.addMenu(Tr::tr("&Keyframes")));
    menu.addSeparator();
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::CopySetUp, Tr::tr("&Copy Hitbox Setup"), {QKeySequence(Tr::tr("Ctrl+Shift+C"))}},
        [bench] { copySetUp(bench); }));
    bench.enableWhile(
        bench.registry.addAction(menu, {ActionId::TakeSetUp, Tr::tr("Copy Setup from Ano&ther Character")},
                                 [bench] { chooseSetUpDonor(bench); }),
        [&document = bench.document] {
            return document.currentSprite() && !setUpDonors(document.state()).isEmpty();
        });
    bench.registry.action(ActionId::TakeSetUp).setIconText(Tr::tr("Copy Another Setup"));
    bench.registry
        .addAction(menu, {ActionId::PinMove, Tr::tr("Sa&ve This Move as a Check")},
                   [bench] { bench.registry.panel<MovesTable>().pinCurrent(); })
        ->setEnabled(false);
}

} // namespace hitlab
