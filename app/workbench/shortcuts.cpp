#include "app/workbench/shortcuts.h"
#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace hitlab {

namespace {

constexpr auto usualKeysProperty = "usualKeys";
constexpr auto descriptionProperty = "description";

void showKeyInToolTip(QAction &action)
{
    const QString description = action.property(descriptionProperty).toString();
    action.setToolTip(description);
    if (!action.shortcut().isEmpty())
        action.setToolTip(QStringLiteral("%1 (%2)").arg(
            action.toolTip(), action.shortcut().toString(QKeySequence::NativeText)));
}

void applyKeys(QAction &action)
{
    const QVariant chosen =
        action.objectName().isEmpty() ? QVariant() : QSettings().value("keys/" + action.objectName());
    QList<QKeySequence> keys = chosen.isValid()
                                   ? QList{QKeySequence(chosen.toString())}
                                   : action.property(usualKeysProperty).value<QList<QKeySequence>>();
    keys.removeAll(QKeySequence());
    action.setShortcuts(keys);
    showKeyInToolTip(action);
}

void applyKeysEverywhere()
{
    // This loop reaches the actions of all menus, because every QMenu is a top-level widget.
    for (const QWidget *menu : QApplication::topLevelWidgets()) {
        for (QAction *action : menu->actions()) {
            if (action->property(usualKeysProperty).isValid())
                applyKeys(*action);
        }
    }
}

} // namespace

void setUpShortcuts(QAction &action, const QList<QKeySequence> &usual)
{
    action.setProperty(usualKeysProperty, QVariant::fromValue(usual));
    applyKeys(action);
}

void describeAction(QAction &action, const QString &description)
{
    action.setProperty(descriptionProperty, description);
    showKeyInToolTip(action);
}

void chooseShortcut(const QString &name, const QKeySequence &key)
{
    QSettings().setValue("keys/" + name, key.toString());
    applyKeysEverywhere();
}

void restoreShortcuts()
{
    QSettings().remove("keys");
    applyKeysEverywhere();
}

} // namespace hitlab
