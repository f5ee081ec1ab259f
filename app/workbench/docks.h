#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

struct DockPage {
    PageId id;
    QString title;
    QWidget *widget = nullptr;
};

/// Adds a dock to the window and to the registry. `name` identifies the dock in users' saved layouts.
QDockWidget *addDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                     Qt::DockWidgetArea area, QWidget *content);
/// Adds a dock under the canvas that has no title, and that the user can neither move nor close.
void addBottomDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                   QWidget *content);
/// Adds a dock on the left that shows one page at a time. Its tabs replace its title bar, to save space.
void addTabbedDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                   const QList<DockPage> &contents);

} // namespace hitlab
