#pragma once

#include <QAction>
#include <QMainWindow>
#include <QPointer>

namespace hitlab {

/// An entry of the menus, or of one of their submenus.
struct MenuCommand {
    QPointer<QAction> action;
    QString name;
    /// The path of menus that leads to the command, joined with " › ".
    QString place;
    /// If the command belongs to a workspace that is not showing, the action that switches to that workspace.
    QPointer<QAction> workspace;
};

QList<MenuCommand> commandsOf(const QMainWindow &window);
/// Records that this menu belongs to a workspace, and becomes visible when the action `workspace` is
/// triggered.
void setMenuWorkspace(QMenu &menu, QAction &workspace);

} // namespace hitlab
