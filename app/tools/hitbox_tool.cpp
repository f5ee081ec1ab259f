#include "app/tools/hitbox_tool.h"

#include "app/document/hitbox_commands.h"
#include "app/tools/handles.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {

std::optional<HitboxTool::Grab> HitboxTool::grabAt(const ToolEvent &event) const
{
    const std::optional<Hitbox> hitbox = document().state().currentHitbox();
    if (!hitbox)
        return std::nullopt;
    const HitboxHandles handles(hitbox->shape, sprite().toWorld(), event.zoom);
    const std::optional<HitboxHandles::Handle> handle = handles.handleAt(event);
    return handle ? std::optional(Grab{handles, *handle, inFrame(event)}) : std::nullopt;
}

std::optional<std::pair<SpriteId, TrackId>> HitboxTool::hitboxAt(const ToolEvent &event) const
{
    const Scene &scene = document().state();
    std::optional<std::tuple<bool, double, SpriteId, TrackId>> best;
    for (const Sprite &candidate : scene.project.sprites) {
        const QList<Hitbox> hitboxes = scene.frameOf(candidate).hitboxes;
        const Vec2 point =
            hitboxes.isEmpty() ? Vec2{} : scene.posed(candidate).toWorld().inverted().map(event.world);
        for (const Hitbox &hitbox : hitboxes) {
            const Box bounds = boundsOf(hitbox.shape);
            const std::tuple rank{&candidate != document().currentSprite(), bounds.width() * bounds.height(),
                                  candidate.id, hitbox.track};
            if ((!best || rank < *best) && contains(hitbox.shape, point))
                best = rank;
        }
    }
    return best ? std::optional(std::pair(std::get<2>(*best), std::get<3>(*best))) : std::nullopt;
}

std::optional<HitboxHandles::Handle> HitboxTool::pickedVertex(const Document::State &state) const
{
    const std::optional<Hitbox> hitbox = state.currentHitbox();
    return m_vertex && hitbox && hitbox->shape == m_vertex->shape ? std::optional(m_vertex->handle)
                                                                  : std::nullopt;
}

ToolHint HitboxTool::hover(const ToolEvent &event)
{
    const std::optional<Grab> grab = grabAt(event);
    switch (grab ? grab->handle.role : Role::Body) {
    case Role::Resize:
        return {Qt::SizeFDiagCursor, tr("Drag to resize. Alt: between pixels.")};
    case Role::Rotate:
        return {Qt::PointingHandCursor, tr("Drag to rotate. Shift: steps of 15°.")};
    case Role::Vertex:
        return {Qt::PointingHandCursor,
                tr("Drag the vertex, or click it and press Delete. Alt: between pixels.")};
    case Role::Edge:
        return {Qt::CrossCursor, tr("Drag to add a vertex.")};
    case Role::Body:
        break;
    }
    if (hitboxAt(event))
        return {Qt::SizeAllCursor, tr("Drag to move the hitbox. Arrow keys nudge it. Shift+click picks "
                                      "several. V goes back to moving sprites.")};
    return {Qt::ArrowCursor, tr("Click a hitbox to edit it. V goes back to moving sprites.")};
}

bool HitboxTool::pick(std::optional<TrackId> track, bool toggles)
{
    QList<TrackId> tracks;
    std::ranges::transform(document().state().keys, std::back_inserter(tracks), &KeyRef::track);
    const bool wasSelected = track && tracks.removeOne(*track);
    if (!toggles && !wasSelected)
        tracks.clear();
    const bool isPicked = track && !(toggles && wasSelected);
    if (isPicked)
        tracks.append(*track);
    document().selectTracks(tracks);
    return isPicked;
}

void HitboxTool::press(const ToolEvent &event)
{
    m_vertex.reset();
    m_grab = grabAt(event);
    if (!m_grab) {
        const std::optional<std::pair<SpriteId, TrackId>> found = hitboxAt(event);
        const std::optional<SpriteId> owner = found ? found->first : event.sprite;
        if (owner && (!document().currentSprite() || document().currentSprite()->id != *owner))
            document().select({*owner});
        if (!pick(found ? std::optional(found->second) : std::nullopt,
                  event.has(Qt::ShiftModifier) || event.has(Qt::ControlModifier)))
            return;
        m_grab = Grab{
            {document().state().currentHitbox()->shape, sprite().toWorld(), event.zoom}, {}, inFrame(event)};
    }
    document().beginGesture(Document::Frames::Held);
}

void HitboxTool::drag(const ToolEvent &event)
{
    if (!m_grab || !document().isInGesture() || !document().currentSprite())
        return;
    if (m_grab->handle.role == Role::Body) {
        const Affine move = Affine::translation(snappedFor(event, inFrame(event) - m_grab->from));
        document().updateGesture(
            edits::eachSelectedShape([&](const Shape &shape) { return mapped(shape, move); }));
        return;
    }
    const Shape shape = m_grab->handles.dragged(
        m_grab->handle, m_grab->from, inFrame(event), [&](Vec2 point) { return snappedFor(event, point); },
        event.has(Qt::ShiftModifier) ? 15 : 1);
    document().updateGesture([&](Document::State &state) { edits::setHitboxShape(state, shape); });
}

void HitboxTool::release(const ToolEvent & /*event*/)
{
    const std::optional<Grab> grab = std::exchange(m_grab, std::nullopt);
    if (!grab)
        return;
    const QStringList texts{tr("Move Hitbox"), tr("Resize Hitbox"), tr("Rotate Hitbox"), tr("Move Vertex"),
                            tr("Add Vertex")};
    document().commitGesture(texts[static_cast<int>(grab->handle.role)]);
    const std::optional<Hitbox> hitbox = document().state().currentHitbox();
    if (hitbox && grab->handle.role == Role::Vertex && grab->handles.isLike(hitbox->shape))
        m_vertex = PickedVertex{hitbox->shape, grab->handle};
}

void HitboxTool::cancel()
{
    if (!document().isInGesture())
        document().selectTracks({});
    m_grab.reset();
    document().cancelGesture();
}

/// A triangle has no vertex to spare: as a hole it goes, and as the outline it stays.
bool HitboxTool::removePart()
{
    const std::optional<HitboxHandles::Handle> vertex = pickedVertex(document().state());
    if (!vertex)
        return false;
    Polygon polygon = std::get<Polygon>(m_vertex->shape);
    Ring &ring = polygon.ring(vertex->ring);
    if (ring.size() > 3)
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(vertex->vertex));
    else if (vertex->ring > 0)
        polygon.holes.erase(polygon.holes.begin() + static_cast<std::ptrdiff_t>(vertex->ring) - 1);
    m_vertex.reset();
    document().edit(tr("Delete Vertex"),
                    [&](Document::State &state) { edits::setHitboxShape(state, polygon); });
    return true;
}

void HitboxTool::paint(const MarkPainter &marks, const Document::State &shown) const
{
    const std::optional<Hitbox> hitbox = shown.currentHitbox();
    if (!hitbox)
        return;
    const Affine toWorld = shown.posed(*shown.currentSprite()).toWorld();
    for (const Hitbox &other : shown.frameOf(*shown.currentSprite()).hitboxes) {
        if (shown.keys.contains(shown.keyRef(other.track)))
            marks.stroke(shapePath(marks, mapped(other.shape, toWorld)), Qt::white, 1, Qt::DashLine);
    }
    HitboxHandles(hitbox->shape, toWorld, marks.zoom()).paint(marks, pickedVertex(shown));
}

} // namespace hitlab
