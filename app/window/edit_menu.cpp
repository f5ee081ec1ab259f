#include "app/document/hitbox_commands.h"
#include "app/document/sprite_edits.h"
#include "app/panels/import/import_flow.h"
#include "app/panels/sprites/sprite_actions.h"
#include "app/panels/sprites/sprite_list.h"
#include "app/window/menus.h"
#include "app/window/workspace_switcher.h"
#include "app/workspaces/animate/set_up_flow.h"

#include "app/document/vertex_commands.h"
#include "app/window/preferences_dialog.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

namespace hitlab {
namespace {

void deleteSmallestSelected(Document::State &state)
{
    if (state.vertices)
        edits::deleteVertices(state);
    else if (!state.keys.isEmpty())
        edits::deleteHitboxes(state);
    else if (!state.picked.isEmpty())
        edits::clearPickedFrames(state);
    else
        edits::deleteSelected(state);
}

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

} // namespace

void addEditMenu(const Workbench &bench, ImportFlow &imports, const WorkspaceSwitcher &workspaces)
{
    Document &document = bench.document;
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Edit"));
    addHistoryActions(bench, menu);
    menu.addSeparator();

    addClipboardActions(bench, menu, imports);
    // Duplicate and Delete need a selection. In the Animate workspace that means selected keyframes, because
    // its character is always selected and must not be duplicated or deleted.
    const auto hasSubject = [&document] {
        return document.state().view.rules.stagesOneCharacter ? !document.state().keys.isEmpty()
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
                                  bench.document.edit(Tr::tr("Delete"), deleteSmallestSelected);
                          }),
                      hasSubject);
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Rename, Tr::tr("Rena&me"), {Qt::Key_F2}}, [bench, &workspaces] {
            if (!workspaces.shown().renameSelected())
                bench.registry.panel<SpriteList>().renameCurrent();
        }));
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::SelectAll, Tr::tr("Select &All"), {QKeySequence::SelectAll}},
                             [&document, &workspaces] {
                                 if (!workspaces.shown().selectAll())
                                     document.select(edits::allSprites(document.project()));
                             });
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::SelectNone, Tr::tr("Select &None"), {QKeySequence(Tr::tr("Ctrl+Shift+A"))}},
        [&document] { document.select({}); }));
    menu.addSeparator();
    addSelectTool(bench, bench.registry.addMenu(MenuId::Tools, *menu.addMenu(Tr::tr("T&ools"))));
    bench.registry
        .addAction(menu,
                   {ActionId::Preferences,
                    Tr::tr("Pre&ferences…"),
                    {QKeySequence(Tr::tr("Ctrl+,"))},
                    Tr::tr("settings keyboard shortcuts keys")},
                   [bench] { (new PreferencesDialog(bench.window, bench.registry))->open(); })
        ->setMenuRole(QAction::PreferencesRole);
}

} // namespace hitlab
