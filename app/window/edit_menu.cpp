#include "app/document/hitbox_commands.h"
#include "app/document/sprite_edits.h"
#include "app/panels/compare/compare_actions.h"
#include "app/panels/import/import_flow.h"
#include "app/window/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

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

} // namespace

void addEditMenu(const Workbench &bench, ImportFlow &imports)
{
    Document &document = bench.document;
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Edit"));
    addHistoryActions(bench, menu);
    menu.addSeparator();

    bench.registry.addAction(menu, {ActionId::Paste, Tr::tr("&Paste Image or Files"), {QKeySequence::Paste}},
                             [&imports] { imports.importData(QGuiApplication::clipboard()->mimeData()); });
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Duplicate, Tr::tr("Dup&licate"), {QKeySequence(Tr::tr("Ctrl+D"))}}, [&document] {
            document.edit(Tr::tr("Duplicate"), document.state().keys.isEmpty() ? edits::duplicateSelected
                                                                               : edits::duplicateHitboxes);
        }));
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::Delete, Tr::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, [bench] {
            if (!bench.canvas.removePart())
                bench.document.edit(Tr::tr("Delete"), bench.document.state().keys.isEmpty()
                                                          ? edits::deleteSelected
                                                          : edits::deleteHitboxes);
        }));
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::SelectAll, Tr::tr("Select &All"), {QKeySequence::SelectAll}},
                             [&document] { document.select(edits::allSprites(document.project())); });
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::SelectNone, Tr::tr("Select &None"), {QKeySequence(Tr::tr("Ctrl+Shift+A"))}},
        [&document] { document.select({}); }));
    menu.addSeparator();
    addSceneTools(bench, menu);
}

} // namespace hitlab
