#pragma once

#include "app/tools/frame_tool.h"
#include "app/window/docks.h"

#include <QActionGroup>

namespace hitlab {

class AnalysisDock;

/// Owns the tools and their actions, and brings up the panel that goes with each.
class ToolBox
{
public:
    ToolBox(const Workbench &bench, Docks docks);
    ~ToolBox();
    Q_DISABLE_COPY_MOVE(ToolBox)

    void addSceneTools(QMenu &menu);
    void addHitboxTools(QMenu &menu);
    void addMaskTools(QMenu &menu);
    /// It comes and goes with the sweep's page.
    void addSweepTool(QMenu &menu, AnalysisDock &dock);
    /// At the end of the tool bar, shown while the brush or the eraser is in hand.
    void addBrushSize(QToolBar &bar);
    /// By its action's name, such as "tool-hitbox".
    void choose(const QString &id) const;

private:
    QAction *add(QMenu &menu, const ActionSpec &spec, std::unique_ptr<Tool> tool, Docks::PropertiesPage page);

    Workbench m_bench;
    Docks m_docks;
    ToolOptions m_options;
    std::vector<std::unique_ptr<Tool>> m_tools;
    QActionGroup m_group{nullptr};
};

} // namespace hitlab
