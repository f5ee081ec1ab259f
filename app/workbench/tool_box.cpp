#include "app/workbench/tool_box.h"

namespace hitlab {

QAction *ToolBox::add(QMenu &menu, const ActionSpec &spec, std::unique_ptr<Tool> tool, PageId page)
{
    Tool *const taken = m_tools.emplace_back(std::move(tool)).get();
    return m_group.addAction(m_registry.addToggle(menu, spec, false, [this, taken, page](bool chosen) {
        if (!chosen)
            return;
        m_chosen = taken;
        m_canvas.setTool(taken);
        // Give the canvas the keyboard focus before switching pages. Otherwise the new page would move the
        // focus to its first field.
        if (!m_registry.isInFront(page))
            m_canvas.setFocus();
        m_registry.showPage(page);
        if (page != PageId::Hitboxes)
            m_document.selectTracks({});
    }));
}

} // namespace hitlab
