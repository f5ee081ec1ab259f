#include "app/document/hitbox_commands.h"
#include "app/document/sprite_edits.h"
#include "app/panels/import/import_flow.h"
#include "app/panels/sprites/sprite_actions.h"
#include "app/panels/sprites/sprite_list.h"
#include "app/window/menus.h"
#include "app/workspaces/animate/animation_list.h"
#include "app/workspaces/animate/key_inspector.h"
#include "app/workspaces/animate/set_up_flow.h"
#include "app/workspaces/physics/body_grid.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

#include <numeric>

namespace hitlab {
namespace {

void addHistoryActions(const Workbench &bench, QMenu &menu)
{
    Document &document = bench.document;
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeySequence &usual : {QKeySequence(Tr::tr("Ctrl+Shift+Z")), QKeySequence(Tr::tr("Ctrl+Y"))}) {
        if (!redoKeys.contains(usual))
            redoKeys.append(usual);
    }
    QAction *undo = bench.registry.addAction(menu, {ActionId::Undo, Tr::tr("&Undo"), {QKeySequence::Undo}},
                                             [&document] { document.undo(); });
    QAction *redo = bench.registry.addAction(menu, {ActionId::Redo, Tr::tr("&Redo"), redoKeys},
                                             [&document] { document.redo(); });

    const QUndoStack &history = document.history();
    const auto follow = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Tr::tr("&Undo %1").arg(history.undoText()).trimmed());
        redo->setText(Tr::tr("&Redo %1").arg(history.redoText()).trimmed());
    };
    QObject::connect(&history, &QUndoStack::indexChanged, undo, follow);
    follow();
}

void addClipboardActions(const Workbench &bench, QMenu &menu, ImportFlow &imports)
{
    Document &document = bench.document;
    QAction *cut = bench.registry.addAction(
        menu, {ActionId::Cut, Tr::tr("Cu&t Hitboxes"), {QKeySequence::Cut}}, [bench] {
            copySelectedKeys(bench);
            bench.document.edit(Tr::tr("Cut"), edits::deleteHitboxes);
        });
    bench.enableWhile(cut, [&document] { return !document.state().keys.isEmpty(); });
    bench.enableWithSelection(
        bench.registry.addAction(menu, {ActionId::Copy, Tr::tr("&Copy Hitboxes"), {QKeySequence::Copy}},
                                 [bench] { copySelectedKeys(bench); }));
    bench.registry.addAction(menu, {ActionId::Paste, Tr::tr("&Paste"), {QKeySequence::Paste}},
                             [bench, &imports] {
                                 if (!pasteKeysOrSetUp(bench))
                                     imports.importData(QGuiApplication::clipboard()->mimeData());
                             });
}

void renameSelected(const Workbench &bench)
{
    const Document::State &state = bench.document.state();
    if (!state.isAnimating())
        bench.registry.panel<SpriteList>().renameCurrent();
    else if (state.currentTrack())
        bench.registry.panel<KeyInspector>().rename();
    else
        bench.registry.panel<AnimationList>().renameCurrent();
}

/// All sprites; or all frames of the grid, or all cells of the track sheet.
void selectEverything(const Workbench &bench)
{
    Document &document = bench.document;
    const Document::State &state = document.state();
    if (auto &grid = bench.registry.panel<BodyGrid>(); grid.hasFocus()) {
        grid.selectAll();
        return;
    }
    const Sprite *character = state.isAnimating() ? state.currentSprite() : nullptr;
    if (!character) {
        document.select(edits::allSprites(state.project));
        return;
    }
    QList<TrackId> tracks;
    std::ranges::transform(state.project.assetOf(*character).work.tracks.all(), std::back_inserter(tracks),
                           &Track::id);
    QList<int> entries(state.animationOf(*character).frames.size());
    std::iota(entries.begin(), entries.end(), 0);
    document.selectCells(tracks, entries, state.entryOf(*character));
}

} // namespace

void addEditMenu(const Workbench &bench, ImportFlow &imports)
{
    Document &document = bench.document;
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Edit"));
    addHistoryActions(bench, menu);
    menu.addSeparator();

    addClipboardActions(bench, menu, imports);
    // In Animate the selected sprite is the stage, and no thing to duplicate or delete.
    const auto hasSubject = [&document] {
        return document.state().isAnimating() ? !document.state().keys.isEmpty()
                                              : !document.selection().isEmpty();
    };
    bench.enableWhile(bench.registry.addAction(
                          menu, {ActionId::Duplicate, Tr::tr("Dup&licate"), {QKeySequence(Tr::tr("Ctrl+D"))}},
                          [&document] {
                              document.edit(Tr::tr("Duplicate"), document.state().keys.isEmpty()
                                                                     ? edits::duplicateSelected
                                                                     : edits::duplicateHitboxes);
                          }),
                      hasSubject);
    bench.enableWhile(bench.registry.addAction(
                          menu, {ActionId::Delete, Tr::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}},
                          [bench] {
                              if (!bench.canvas.removePart())
                                  bench.document.edit(Tr::tr("Delete"), bench.document.state().keys.isEmpty()
                                                                            ? edits::deleteSelected
                                                                            : edits::deleteHitboxes);
                          }),
                      hasSubject);
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Rename, Tr::tr("Rena&me"), {Qt::Key_F2}}, [bench] { renameSelected(bench); }));
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::SelectAll, Tr::tr("Select &All"), {QKeySequence::SelectAll}},
                             [bench] { selectEverything(bench); });
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::SelectNone, Tr::tr("Select &None"), {QKeySequence(Tr::tr("Ctrl+Shift+A"))}},
        [&document] { document.select({}); }));
    menu.addSeparator();
    addSceneTools(bench, menu);
}

} // namespace hitlab
