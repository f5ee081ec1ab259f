#include "app/tools/shape_tool.h"

#include "app/document/hitbox_commands.h"

namespace hitlab {

ToolHint ShapeTool::hover(const ToolEvent &event)
{
    const QString text =
        std::holds_alternative<Circle>(m_model)
            ? tr("Drag from the centre of a new %1 hitbox. Alt: between pixels.")
            : tr("Drag from corner to corner of a new %1 hitbox. Shift: square. Alt: between pixels.");
    return hintFor(event, text.arg(document().state().kind));
}

void ShapeTool::press(const ToolEvent &event)
{
    if (!pickSprite(event))
        return;
    m_start = snappedFor(event, inFrame(event));
    document().selectHitbox(-1);
    document().beginGesture();
}

void ShapeTool::drag(const ToolEvent &event)
{
    if (!document().isInGesture() || !document().currentSprite())
        return;
    Vec2 span = snappedFor(event, inFrame(event)) - m_start;
    if (event.has(Qt::ShiftModifier)) {
        const double side = std::max(std::abs(span.x), std::abs(span.y));
        span = {std::copysign(side, span.x), std::copysign(side, span.y)};
    }
    const Shape shape = std::holds_alternative<Circle>(m_model)
                            ? Circle{m_start, snappedFor(event, {span.length(), 0}).x}
                            : placedIn(m_model, {m_start + span / 2, {std::abs(span.x), std::abs(span.y)}});
    document().updateGesture([&](Document::State &state) { edits::addHitbox(state, shape); });
}

void ShapeTool::release(const ToolEvent & /*event*/)
{
    const bool drawn = document().isInGesture() && document().state().currentHitbox();
    document().commitGesture(tr("Draw Hitbox"));
    if (drawn)
        m_finished();
}

} // namespace hitlab
