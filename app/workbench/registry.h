#pragma once

#include "app/workbench/action_id.h"

#include <QDockWidget>
#include <QKeySequence>
#include <QMenu>

#include <functional>
#include <map>
#include <typeindex>

namespace hitlab {

struct ActionSpec {
    ActionId id = ActionId::None;
    QString text;
    QList<QKeySequence> shortcuts;
    /// Extra words by which the action search finds this action.
    QString keywords;

    /// The text form of the id: "tool-box" for ActionId::ToolBox, and empty for ActionId::None.
    QString name() const;
};

enum class DockId {
    Sprites,
    Properties,
    Verdicts,
    Timeline,
    Analysis,
    Animations,
    Inspector,
    Tracks,
    Body,
    Bodies
};

/// Identifies a page in a dock that shows one page at a time.
enum class PageId { Sprites, Assets, Pose, Hitboxes, Method, Probe, Fit };

/// The menus of the window that workspaces add actions to.
enum class MenuId { Tools, Panels, Sprite, Hitbox, Analyse };

/// Identifies a workspace. Do not change the numbers: they are stored in users' settings.
enum class WorkspaceId { Compare = 0, Animate = 1, Physics = 2 };

/// Holds one window's actions, menus, docks, pages, panels and workspaces, by typed id. A feature looks up
/// another feature's parts here, so it need not include that feature's headers. Asking for a part that has
/// not been added is a bug.
class Registry
{
public:
    /// Adds an action to the menu; its tool tip shows the shortcut.
    QAction *addAction(QMenu &menu, const ActionSpec &spec, const std::function<void()> &trigger);
    QAction *addToggle(QMenu &menu, const ActionSpec &spec, bool checked,
                       const std::function<void(bool)> &toggle);
    /// A submenu that a tool bar can show as a drop-down.
    QMenu &addDropDown(QMenu &parent, const ActionSpec &spec);
    QAction &action(ActionId id) const { return *m_actions.at(id); }

    QMenu &addMenu(MenuId id, QMenu &menu) { return *(m_menus[id] = &menu); }
    QMenu &menu(MenuId id) const { return *m_menus.at(id); }

    void addWorkspace(WorkspaceId id, std::function<void()> show) { m_workspaces[id] = std::move(show); }
    /// Switches to the workspace. Does nothing in a secondary window, such as a lesson's, which has only one
    /// workspace.
    void showWorkspace(WorkspaceId id) const { m_workspaces.at(id)(); }

    void addDock(DockId id, QDockWidget &dock) { m_docks[id] = &dock; }
    QDockWidget &dock(DockId id) const { return *m_docks.at(id); }
    const std::map<DockId, QDockWidget *> &docks() const { return m_docks; }

    /// Registers a page of a dock. `show` must bring the widget to the front of its dock.
    void addPage(PageId id, const QWidget &widget, std::function<void()> show);
    void showPage(PageId id) const { m_pages.at(id).show(); }
    /// True if the page is the current one in its dock, even if the dock is closed.
    bool isInFront(PageId id) const { return !m_pages.at(id).widget->isHidden(); }

    /// Registers a panel under its C++ type, and returns the panel.
    template <typename Panel>
    Panel *addPanel(Panel *panel)
    {
        m_panels[typeid(Panel)] = panel;
        return panel;
    }
    template <typename Panel>
    Panel &panel() const
    {
        return *static_cast<Panel *>(m_panels.at(typeid(Panel)));
    }

private:
    struct Page {
        const QWidget *widget = nullptr;
        std::function<void()> show;
    };

    QAction *newAction(QMenu &menu, const ActionSpec &spec);

    std::map<ActionId, QAction *> m_actions;
    std::map<MenuId, QMenu *> m_menus;
    std::map<WorkspaceId, std::function<void()>> m_workspaces;
    std::map<DockId, QDockWidget *> m_docks;
    std::map<PageId, Page> m_pages;
    std::map<std::type_index, QObject *> m_panels;
};

} // namespace hitlab
