#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

struct WorkspaceSpec {
    WorkspaceId id{};
    /// The text of the workspace's tab.
    QString title;
    /// The entry of the View menu that switches to the workspace.
    ActionSpec action;
    /// The key of the workspace's layout in the settings.
    QString layoutKey;
    ViewRules rules;
    /// The docks that the user may open and close.
    QList<DockId> docks;
    /// The dock under the canvas. It is open only while Workspace::needsBottomDock() returns true.
    DockId bottomDock{};
    /// Whether the bottom dock runs under the side docks too, in the default layout.
    bool hasWideBottomDock = false;
    /// The tool bar's actions, in groups.
    QList<QList<ActionId>> toolBar;
    /// The actions of the tool bar that show their text beside their icon.
    QList<ActionId> labelledActions;
    /// The tools in the strip at the window's left edge.
    QList<ActionId> toolStrip;
    /// On entering the workspace, the first of these tools is activated, unless one of them is already
    /// active.
    QList<ActionId> entryTools;
};

/// One mode of the window, such as Compare or Animate, with its own docks, tools, tool bar, default layout
/// and actions. Code shared between workspaces never checks which one is showing; it reads the ViewRules
/// instead.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace(const Workbench &bench, WorkspaceSpec spec) : m_bench(bench), m_spec(std::move(spec)) {}

    const WorkspaceSpec &spec() const { return m_spec; }

    /// Adds the workspace's actions and docks to the window. Called once, after the shared menus have been
    /// created.
    virtual void build() = 0;
    /// Gives the open docks the sizes of the default layout.
    virtual void sizeDocks() const = 0;
    /// True if the bottom dock should be open. By default it closes while the Analysis dock is open.
    virtual bool needsBottomDock() const { return m_bench.registry.dock(DockId::Analysis).isHidden(); }

    /// Called after the document has switched to this workspace's ViewRules, and before the docks are shown.
    virtual void enter() {}
    /// Called before the document switches to the next workspace's ViewRules.
    virtual void leave() {}

    /// Handles Edit > Rename. If this returns false, the window renames the current sprite instead.
    virtual bool renameSelected() { return false; }
    /// Handles Edit > Select All. If this returns false, the window selects all sprites instead.
    virtual bool selectAll() { return false; }

signals:
    /// Emitted when the result of needsBottomDock() may have changed.
    void bottomDockNeedChanged();

protected:
    Workbench m_bench;

private:
    WorkspaceSpec m_spec;
};

} // namespace hitlab
