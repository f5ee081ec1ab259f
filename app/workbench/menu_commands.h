#pragma once

#include <QAction>
#include <QMainWindow>
#include <QPointer>

namespace hitlab {

/// An entry of the menus, or of one of their submenus.
struct MenuCommand {
    QPointer<QAction> action;
    QString name;
    /// The menus that lead to it.
    QString place;
    /// For a command of a hidden workspace, the action that switches to that workspace.
    QPointer<QAction> workspace;
};

QList<MenuCommand> commandsOf(const QMainWindow &window);
/// Marks a menu of the menu bar as hidden only until `workspace` has been triggered.
void setMenuWorkspace(QMenu &menu, QAction &workspace);

} // namespace hitlab
