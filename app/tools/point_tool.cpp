#include "app/tools/point_tool.h"

#include "app/document/key_commands.h"

namespace hitlab {

ToolHint PointTool::hover(const ToolEvent &event)
{
    return hintFor(event, tr("Click to place a named point. Hold Alt to turn off snapping."));
}

void PointTool::press(const ToolEvent &event)
{
    if (!pickSprite(event))
        return;
    document().beginGesture(Document::Frames::Held);
    drag(event);
}

void PointTool::drag(const ToolEvent &event)
{
    if (document().isInGesture() && document().currentSprite())
        document().updateGesture(
            [at = snappedFor(event, inFrame(event))](Document::State &state) { edits::addPoint(state, at); });
}

void PointTool::release(const ToolEvent & /*event*/)
{
    const bool isPlaced = document().isInGesture() && document().state().currentKey();
    document().commitGesture(tr("Add Point"));
    if (isPlaced)
        m_finished();
}

} // namespace hitlab
