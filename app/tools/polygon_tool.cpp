#include "app/tools/polygon_tool.h"

#include "app/document/hitbox_commands.h"
#include "app/tools/handles.h"
#include "core/geometry/polygon_ops.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {

bool PolygonTool::isDrawing()
{
    if (!document().currentSprite() || document().currentSprite()->id != m_sprite)
        m_points.clear();
    return !m_points.empty();
}

ToolHint PolygonTool::hover(const ToolEvent &event)
{
    if (isDrawing()) {
        m_cursor = snappedFor(event, inFrame(event));
        return {Qt::CrossCursor, tr("Click the next vertex. Press Enter or double-click to finish. Backspace "
                                    "removes the last vertex.")};
    }
    if (m_makes == Makes::Polygon)
        return hintFor(event, tr("Click the first vertex of a new %1 hitbox.").arg(document().state().kind));
    if (!document().state().currentHitbox())
        return {Qt::ForbiddenCursor, tr("First select the hitbox to cut a hole in.")};
    return {Qt::CrossCursor, tr("Click the first vertex of a hole in the selected hitbox.")};
}

void PolygonTool::press(const ToolEvent &event)
{
    if (!isDrawing()
        && !(m_makes == Makes::Hole ? document().state().currentHitbox().has_value() : pickSprite(event)))
        return;
    m_sprite = document().currentSprite()->id;
    m_cursor = snappedFor(event, inFrame(event));
    const auto isAt = [&](Vec2 point) {
        return point == m_cursor || event.screenDistanceTo(sprite().toWorld().map(point)) <= handleReach / 2;
    };
    if (!m_points.empty() && (isAt(m_points.front()) || isAt(m_points.back())))
        confirm();
    else
        m_points.push_back(m_cursor);
}

void PolygonTool::drag(const ToolEvent &event)
{
    if (isDrawing())
        m_points.back() = m_cursor = snappedFor(event, inFrame(event));
}

void PolygonTool::confirm()
{
    if (!isDrawing() || m_points.size() < 3)
        return;
    Ring ring = std::exchange(m_points, {});
    if ((signedArea(ring) > 0) != (m_makes == Makes::Polygon))
        std::ranges::reverse(ring);
    document().edit(m_makes == Makes::Hole ? tr("Cut Hole") : tr("Draw Hitbox"), [&](Document::State &state) {
        if (m_makes == Makes::Polygon) {
            edits::addHitbox(state, Polygon{ring});
        } else if (const std::optional<Hitbox> hitbox = state.currentHitbox()) {
            Polygon polygon = asPolygon(hitbox->shape);
            polygon.holes.push_back(ring);
            edits::setHitboxShape(state, polygon);
        }
    });
    m_finished();
}

bool PolygonTool::removePart()
{
    if (!isDrawing())
        return false;
    m_points.pop_back();
    return true;
}

void PolygonTool::paint(const MarkPainter &marks, const Document::State &shown) const
{
    const Sprite *current = shown.currentSprite();
    if (m_points.empty() || !current || current->id != m_sprite)
        return;
    Ring points = m_points;
    if (m_cursor != points.back() && m_cursor != points.front())
        points.push_back(m_cursor);
    const Ring world = shown.posed(*current).toWorld().map(points);
    marks.stroke(marks.pathOf(world), shown.project.kinds.colorOf(shown.kind));
    for (size_t i = 0; i < m_points.size(); ++i)
        paintHandle(marks, world[i], HandleShape::Square, i == 0);
    if (const std::optional<Vec2> flaw = world.size() > 3 ? findFlaw({world}) : std::nullopt)
        paintFlaw(marks, *flaw);
}

} // namespace hitlab
