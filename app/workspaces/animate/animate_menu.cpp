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

#include <QCursor>
#include <QMenu>

namespace hitlab {

namespace {

/// For commands whose results show in the Animate workspace only.
void enableWhileAnimating(const Workbench &bench, QAction *action,
                          const std::function<bool(const Document::State &)> &condition = {})
{
    bench.enableWhile(action, [&document = bench.document, condition] {
        return document.state().stagedCharacter() && (!condition || condition(document.state()));
    });
}

/// The number keys are free in this workspace, which has none of the overlays that they switch.
void addNewBoxActions(const Workbench &bench, QMenu &parent)
{
    QMenu &menu = *parent.addMenu(Tr::tr("&New Box"));
    for (int place = 0; const ActionId id : newBoxActions) {
        QAction *action = bench.registry.addAction(menu, {id, Tr::tr("New Box")}, [bench, place] {
            bench.document.chooseKind(bench.document.project().kinds.kinds()[place].name);
            bench.tools.choose(ActionId::ToolBox);
            bench.canvas.setFocus();
        });
        const auto follow = [action, place, &document = bench.document] {
            const QList<HitboxKind> &kinds = document.project().kinds.kinds();
            const HitboxKind kind = kinds.value(place);
            const QKeySequence key(Qt::Key_1 + place);
            const bool editsTracks = document.state().view.rules.editsTracks;
            action->setVisible(place < kinds.size());
            action->setEnabled(place < kinds.size() && editsTracks);
            action->setShortcut(editsTracks ? key : QKeySequence());
            action->setText(plainMenuText(kind.name));
            action->setIcon(swatch(kind.color));
            action->setToolTip(plainToolTip(Tr::tr("Draw a new %1 box (%2)").arg(kind.name, key.toString())));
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
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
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
    enableWhileAnimating(
        bench,
        add({ActionId::Follow, Tr::tr("&Follow the Art"), {Qt::Key_T}}, Tr::tr("Follow the Art"),
            Tr::tr("Carry it through this animation, or the selected frames, on the pixels under it"),
            follow(edits::FollowSpan::Selection)),
        hasTracks);
    enableWhileAnimating(bench,
                         add({ActionId::FollowEverywhere,
                              Tr::tr("Follow in &Every Animation"),
                              {QKeySequence(Tr::tr("Shift+T"))}},
                             Tr::tr("Follow Everywhere"),
                             Tr::tr("Carry it through every animation, on the pixels under it"),
                             follow(edits::FollowSpan::Everywhere)),
                         hasTracks);
    enableWhileAnimating(bench, bench.registry.addAction(
                                    menu, {ActionId::NextUnsure, Tr::tr("Next &Unsure Key"), {Qt::Key_Slash}},
                                    [bench] { showNextUnsureKey(bench.document); }));
    menu.addSeparator();
    enableWhileAnimating(bench,
                         bench.addEdit(menu, {ActionId::ToggleKeys, Tr::tr("Switch &On or Off"), {Qt::Key_K}},
                                       edits::toggleSelected),
                         hasSelection);
    enableWhileAnimating(
        bench,
        add({ActionId::SwitchOnEverywhere,
             Tr::tr("Switch On for &All Frames"),
             {QKeySequence(Tr::tr("Shift+K"))}},
            Tr::tr("On All Frames"),
            Tr::tr("Put it on every frame of the art that lacks it, at the same place from the pivot"),
            edit(Tr::tr("Switch On for All Frames"), edits::switchOnEverywhere)),
        hasSelection);
    enableWhileAnimating(bench,
                         add({ActionId::InBetweens, Tr::tr("Make &In-betweens"), {Qt::Key_L}},
                             Tr::tr("In-betweens"),
                             Tr::tr("Fill the frames between its keys with even steps"),
                             edit(Tr::tr("Make In-betweens"), edits::makeInBetweens)),
                         hasSelection);
    enableWhileAnimating(
        bench,
        add({ActionId::FillFrames,
             Tr::tr("Fi&ll from Neighbouring Frames"),
             {QKeySequence(Tr::tr("Shift+L"))}},
            Tr::tr("Fill from Neighbouring Frames"),
            Tr::tr("Give a new frame the boxes and points of the frames around it, placed on its own art"),
            [bench] { fillSelectedFrames(bench); }));
    QAction *apply =
        bench.addEdit(menu, {ActionId::ApplyToEveryUse, Tr::tr("Apply to Every Use of This Fra&me")},
                      edits::applySelectedToEveryUse);
    apply->setIconText(Tr::tr("Apply to Every Use"));
    apply->setToolTip(Tr::tr(
        "Give every step that shows this picture the selected hitboxes, or all of them, as they are here"));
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
                                                   Tr::tr("&New Animation of the Selected Frames"),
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
    add({ActionId::RemoveAnimation, Tr::tr("Re&move Animation")}, edits::removeCurrentAnimation);
    add({ActionId::AnimationUp, Tr::tr("Move Animation &Up")}, edits::moveCurrentAnimation(-1));
    add({ActionId::AnimationDown, Tr::tr("Move Animation &Down")}, edits::moveCurrentAnimation(1));
    menu.addSeparator();
    add({ActionId::FramesEarlier, Tr::tr("Show Selected Frames &Earlier")}, edits::moveSelectedFrames(-1));
    add({ActionId::FramesLater, Tr::tr("Show Selected Frames &Later")}, edits::moveSelectedFrames(1));
    add({ActionId::FlipSteps, Tr::tr("&Flip Selected Frames")}, edits::flipSelectedSteps);
    add({ActionId::RemoveFrames, Tr::tr("&Take Selected Frames Out")}, edits::removeSelectedFrames);
    menu.addSeparator();
    enableWhileAnimating(bench,
                         bench.addEdit(menu,
                                       {ActionId::RestoreAnimations, Tr::tr("Restore the &Art's Animations")},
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
    QAction *action = bench.registry.addAction(
        menu, {ActionId::FacesLeft, Tr::tr("The Art Faces Left")}, [bench, facesLeft] {
            bench.document.edit(Tr::tr("Set Facing"),
                                edits::setFacing(facesLeft() ? Facing::Right : Facing::Left));
            bench.fitScene();
        });
    action->setCheckable(true);
    action->setToolTip(Tr::tr("The opponent stands on that side, and frame data is measured towards it"));
    enableWhileAnimating(bench, action);
    QObject::connect(&document, &Document::changed, action, [action, facesLeft](const Changes &changes) {
        if (action->isEnabled() && changes.touches(Part::Selection | Part::Work | Part::Kinds | Part::View))
            action->setChecked(facesLeft());
    });
}

/// The other assets that have something to give.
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
        menu, {ActionId::PivotAtFeet, Tr::tr("&Pivot at the Feet"), {QKeySequence(Tr::tr("Shift+P"))}},
        edits::putPivotAtFeet));
    addFacingAction(bench, menu);
    menu.addSeparator();
    addFollowActions(bench, menu);
    menu.addSeparator();
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::CopySetUp, Tr::tr("&Copy Whole Set-up"), {QKeySequence(Tr::tr("Ctrl+Shift+C"))}},
        [bench] { copySetUp(bench); }));
    bench.enableWhile(
        bench.registry.addAction(menu, {ActionId::TakeSetUp, Tr::tr("&Take Another Character's Set-up")},
                                 [bench] { chooseSetUpDonor(bench); }),
        [&document = bench.document] {
            return document.currentSprite() && !setUpDonors(document.state()).isEmpty();
        });
    bench.registry
        .addAction(menu, {ActionId::PinMove, Tr::tr("Pin This Mo&ve as a Check")},
                   [bench] { bench.registry.panel<MovesTable>().pinCurrent(); })
        ->setEnabled(false);
}

} // namespace hitlab
