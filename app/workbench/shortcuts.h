#pragma once

#include <QAction>

namespace hitlab {

// The user's custom shortcuts are stored in the settings, under each action's object name.

/// Gives the action the user's custom shortcut, or else the `usual` ones, and shows the shortcut in its tool
/// tip.
void setUpShortcuts(QAction &action, const QList<QKeySequence> &usual);
/// Sets the action's tool tip to `description`, followed by the action's shortcut.
void describeAction(QAction &action, const QString &description);

/// Sets the shortcut of the action with this name, in every window. An empty key removes the shortcut.
void chooseShortcut(const QString &name, const QKeySequence &key);
void restoreShortcuts();

} // namespace hitlab
