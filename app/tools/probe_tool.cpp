#include "app/tools/probe_tool.h"

#include "core/base/inks.h"

namespace hitlab {

ToolHint ProbeTool::hover(const ToolEvent &event)
{
    if (!m_pinnedAt)
        m_evaluator.setProbeTarget(event.world.pixel());
    return {Qt::CrossCursor, tr("Click to keep inspecting one pixel, or drag to inspect a rectangle. Press "
                                "Escape to follow the cursor again.")};
}

void ProbeTool::press(const ToolEvent &event)
{
    m_pinnedAt = event.world.pixel();
    m_evaluator.setProbeTarget(*m_pinnedAt);
}

void ProbeTool::drag(const ToolEvent &event)
{
    if (m_pinnedAt)
        m_evaluator.setProbeTarget(probedArea(*m_pinnedAt).united(probedArea(event.world.pixel())));
}

void ProbeTool::deactivate()
{
    m_pinnedAt.reset();
    m_evaluator.setProbeTarget(std::nullopt);
}

void ProbeTool::paint(const MarkPainter &marks, const Document::State & /*shown*/) const
{
    const std::optional<ProbeTarget> &target = m_evaluator.probeTarget();
    if (!target)
        return;
    const Box box = Box::of(probedArea(*target));
    marks.frame(box, inks::found);
    if (m_pinnedAt && std::holds_alternative<QPoint>(*target))
        marks.draw({Ink::Found, Circle{box.center(), 0.75 + 7 / marks.zoom()}});
}

} // namespace hitlab
