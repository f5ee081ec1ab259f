#pragma once

#include "app/canvas/canvas.h"
#include "app/tools/frame_tool.h"
#include "app/workbench/registry.h"

#include <QActionGroup>

namespace hitlab {

/// Owns the canvas's tools, keeps one of them active, and shows the dock page that goes with the active tool.
class ToolBox
{
public:
    ToolBox(Document &document, Canvas &canvas, Registry &registry)
        : m_document(document), m_canvas(canvas), m_registry(registry)
    {
    }

    /// Adds an action that activates the tool and shows `page`.
    QAction *add(QMenu &menu, const ActionSpec &spec, std::unique_ptr<Tool> tool, PageId page);
    void choose(ActionId tool) const { m_registry.action(tool).setChecked(true); }
    /// Temporarily activates a tool that has no menu action. It stays active until another tool is chosen.
    /// Pass nullptr to return to the tool that the user chose.
    void lend(Tool *tool) const { m_canvas.setTool(tool ? tool : m_chosen); }
    ToolOptions &options() { return m_options; }

private:
    Document &m_document;
    Canvas &m_canvas;
    Registry &m_registry;
    ToolOptions m_options;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool *m_chosen = nullptr;
    QActionGroup m_group{nullptr};
};

} // namespace hitlab
