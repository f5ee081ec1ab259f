#include "app/workbench/menu_commands.h"
#include <QMenuBar>
#include <QRegularExpression>

namespace hitlab {

namespace {

constexpr auto workspaceProperty = "workspace";

/// Removes the mnemonic from a menu text. Handles both "&File" and the Chinese form, in which "(&F)" follows
/// the text.
QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

void collectCommands(QList<MenuCommand> &commands, const QWidget &menu, const QStringList &path,
                     QAction *workspace)
{
    for (QAction *action : menu.actions()) {
        auto *opener =
            action->isVisible() ? workspace : action->property(workspaceProperty).value<QAction *>();
        if (action->isSeparator() || (!action->isVisible() && !(opener && opener->isVisible())))
            continue;
        const QString name = withoutMnemonic(action->text());
        if (QMenu *inner = QMenu::menuInAction(action)) {
            // Emit aboutToShow(), because some menus are filled only when they open.
            emit inner->aboutToShow();
            collectCommands(commands, *inner, path + QStringList{name}, opener);
        } else {
            commands.append({action, name, path.join(" › "), opener});
        }
    }
}

} // namespace

QList<MenuCommand> commandsOf(const QMainWindow &window)
{
    QList<MenuCommand> commands;
    collectCommands(commands, *window.menuBar(), {}, nullptr);
    return commands;
}

void setMenuWorkspace(QMenu &menu, QAction &workspace)
{
    menu.menuAction()->setProperty(workspaceProperty, QVariant::fromValue(&workspace));
    menu.menuAction()->setVisible(workspace.isChecked());
    QObject::connect(&workspace, &QAction::toggled, menu.menuAction(), &QAction::setVisible);
}

} // namespace hitlab
