#include "app/window/action_search.h"
#include "app/window/menus.h"

#include "app/window/manual_window.h"
#include <QMenuBar>
#include <QMessageBox>

namespace hitlab {
void addHelpMenu(const Workbench &bench)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Help"));
    bench.registry.addAction(
        menu, {ActionId::FindCommand, Tr::tr("&Find a Command…"), {QKeySequence(Tr::tr("Ctrl+Shift+P"))}},
        [bench] { (new ActionSearch(bench.window))->open(); });
    menu.addSeparator();
    auto *manual = new ManualWindow(&bench.window);
    bench.registry.addAction(menu, {ActionId::Manual, Tr::tr("&Manual"), {Qt::Key_F1}},
                             [manual] { manual->open("index.md"); });
    bench.registry.addAction(menu, {ActionId::ManualEditor, Tr::tr("Mouse and &Keyboard")},
                             [manual] { manual->open("editor.md", Tr::tr("Mouse and keyboard")); });
    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::Notices, Tr::tr("&Libraries and Licences")},
                             [manual] { manual->open("notices.md"); });
    bench.registry
        .addAction(menu, {ActionId::About, Tr::tr("&About Hitlab")},
                   [bench] {
                       QMessageBox::about(&bench.window, Tr::tr("About Hitlab"),
                                          Tr::tr("Hitlab %1\nA sprite collision editor, built with Qt %2.")
                                              .arg(HITLAB_VERSION, qVersion()));
                   })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace hitlab
