#pragma once

#include "app/workbench/workbench.h"

#include <map>

class QTabBar;
class QToolBar;

namespace hitlab {

/// Shows the panels and the tools of the document's workspace. Each workspace keeps its own layout.
class Workspaces : public QObject
{
    Q_OBJECT

public:
    explicit Workspaces(const Workbench &bench) : m_bench(bench) {}

    void addActions(QMenu &menu);
    /// Adds the tool bar, and takes up the saved layouts. Requires all docks and actions.
    void start();
    /// For a window that has only the Compare workspace.
    void withdraw();
    void saveLayouts();
    void resetLayout();

private:
    void addToolBar();
    void fillToolBar();
    void choose(Workspace workspace);
    void follow();
    void arrange();
    void hideDocks() const;
    /// Shows the docks that come and go by themselves, and hides those of other workspaces.
    void showNeededDocks();

    Workbench m_bench;
    Workspace m_shown = Workspace::Compare;
    std::map<Workspace, QByteArray> m_layouts;
    QByteArray m_defaultLayout;
    QToolBar *m_bar = nullptr;
    QTabBar *m_tabs = nullptr;
    QAction *m_tabsHolder = nullptr;
};

} // namespace hitlab
