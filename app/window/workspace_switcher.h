#pragma once

#include "app/workbench/workspace.h"

#include <map>

class QTabBar;

namespace hitlab {

/// Shows the docks and the tool bar of one workspace at a time, and keeps the layout of each.
class WorkspaceSwitcher : public QObject
{
    Q_OBJECT

public:
    using List = std::vector<std::unique_ptr<Workspace>>;

    /// The window starts in the first workspace of the list. A secondary window, such as a lesson's, always
    /// stays in that workspace.
    WorkspaceSwitcher(const Workbench &bench, List workspaces);

    /// Adds an action for each workspace, which switches to it.
    void addActions(QMenu &menu);
    /// Builds the workspaces. The menus that they share must already exist.
    void build();
    /// Adds the tool bar, loads the saved layouts and enters the first workspace. Call build() first.
    void start();
    /// Switches to this workspace. Ignores an unknown id, because the id may come from the settings, which
    /// can hold any number.
    void show(WorkspaceId id);
    Workspace &shown() const { return *m_shown; }
    void saveLayouts();
    void resetLayout();

private:
    void addToolBar();
    void fillToolBar();
    void enterShown();
    void takeEntryTool() const;
    void arrange();
    void hideDocks() const;
    /// Opens or closes the bottom dock, and hides the docks of other workspaces.
    void showNeededDocks();

    Workbench m_bench;
    List m_workspaces;
    Workspace *m_shown;
    /// The saved dock layout of each workspace, by its key in the settings.
    std::map<QString, QByteArray> m_layouts;
    QByteArray m_defaultLayout;
    QToolBar *m_bar = nullptr;
    QToolBar *m_strip = nullptr;
    QTabBar *m_tabs = nullptr;
};

} // namespace hitlab
