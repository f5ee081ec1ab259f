#include "app/tools/frame_tool.h"

#include "app/tools/handles.h"

namespace hitlab {

bool FrameTool::pickSprite(const ToolEvent &event)
{
    const bool isOverCurrent =
        m_document.currentSprite() && sprite().sampler().framePixelAt(event.world.pixel());
    if (event.sprite && !isOverCurrent && !m_document.state().view.rules.stagesOneCharacter)
        m_document.select({*event.sprite});
    return m_document.currentSprite() != nullptr;
}

Vec2 FrameTool::snappedFor(const ToolEvent &event, Vec2 point) const
{
    const double step = m_options.snapToPixels != event.has(Qt::AltModifier) ? 1 : 0.01;
    return {snapped(point.x, step), snapped(point.y, step)};
}

ToolHint FrameTool::hintFor(const ToolEvent &event, const QString &text) const
{
    if (!m_document.currentSprite() && !event.sprite)
        return {Qt::ForbiddenCursor, tr("Start on top of a sprite, or select a sprite first.")};
    return {Qt::CrossCursor, text};
}

} // namespace hitlab
