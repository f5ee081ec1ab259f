#include "app/tools/hitbox_tool.h"

#include "app/document/hitbox_commands.h"
#include "app/document/key_commands.h"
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
    const Document::State &state = document().state();
    std::optional<std::tuple<bool, double, SpriteId, TrackId>> best;
    for (const Sprite &candidate : state.project.sprites) {
        const Frame frame = state.frameOf(candidate);
        const bool isOther = &candidate != document().currentSprite();
        if ((frame.hitboxes.isEmpty() && frame.points.isEmpty())
            || (isOther && state.view.rules.stagesOneCharacter))
            continue;
        const auto offer = [&](double area, TrackId track) {
            if (const std::tuple rank{isOther, area, candidate.id, track};
                state.isEditable(track) && (!best || rank < *best))
                best = rank;
        };
        const Affine toWorld = state.posed(candidate).toWorld();
        for (const Hitbox &hitbox : frame.hitboxes) {
            if (const Box bounds = boundsOf(hitbox.shape);
                contains(hitbox.shape, toWorld.inverted().map(event.world)))
                offer(bounds.width() * bounds.height(), hitbox.track);
        }
        for (const NamedPoint &point : frame.points) {
            if (event.screenDistanceTo(toWorld.map(point.position)) <= handleReach)
                offer(0, point.track);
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
    if (document().state().view.rules.editsTracks)
        return hitboxAt(event)
                   ? ToolHint{Qt::SizeAllCursor, tr("Drag to move it on the selected frames. Arrow keys "
                                                    "nudge it. Shift+click picks several.")}
                   : ToolHint{Qt::ArrowCursor, tr("Click a box or a point to edit it. The coloured buttons "
                                                  "in the tool bar make new ones.")};
    if (hitboxAt(event))
        return {Qt::SizeAllCursor, tr("Drag to move the hitbox. Arrow keys nudge it. Shift+click picks "
                                      "several. V goes back to moving sprites.")};
    return {Qt::ArrowCursor, tr("Click a hitbox to edit it. V goes back to moving sprites.")};
}

bool HitboxTool::pick(std::optional<TrackId> track, bool toggles)
{
    QList<TrackId> tracks = document().state().selectedTracks();
    const bool wasSelected = track && tracks.removeOne(*track);
    if (!toggles && !wasSelected)
        tracks.clear();
    const bool isPicked = track && !(toggles && wasSelected);
    if (isPicked)
        tracks.append(*track);
    // A range of frames stays selected while one of its tracks does.
    if (const Document::State &state = document().state(); state.currentSprite() && (toggles || wasSelected))
        document().selectCells(tracks, state.selectedEntries(), state.entryOf(*state.currentSprite()));
    else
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
        m_grab = Grab{.from = inFrame(event)};
    }
    document().beginGesture(Document::Frames::Held);
}

void HitboxTool::drag(const ToolEvent &event)
{
    if (!m_grab || !document().isInGesture() || !document().currentSprite())
        return;
    if (m_grab->handle.role == Role::Body) {
        document().updateGesture(edits::moveKeys(snappedFor(event, inFrame(event) - m_grab->from)));
        return;
    }
    const Shape shape = m_grab->handles->dragged(
        m_grab->handle, m_grab->from, inFrame(event), [&](Vec2 point) { return snappedFor(event, point); },
        event.has(Qt::ShiftModifier) ? 15 : 1);
    const bool isOnePlacement = m_grab->handle.role == Role::Resize || m_grab->handle.role == Role::Rotate;
    document().updateGesture([&](Document::State &state) {
        (isOnePlacement ? edits::reshapeTogether : edits::setHitboxShape)(state, shape);
    });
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
    if (hitbox && grab->handle.role == Role::Vertex && grab->handles->isLike(hitbox->shape))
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
    if (shown.keys.isEmpty())
        return;
    const PosedSprite posed = shown.posed(*shown.currentSprite());
    for (const Hitbox &other : posed.frame().hitboxes) {
        if (shown.keys.contains(shown.keyRef(other.track)))
            marks.stroke(shapePath(marks, mapped(other.shape, posed.toWorld())), Qt::white, 1, Qt::DashLine);
    }
    for (const NamedPoint &point : posed.frame().points) {
        if (!shown.keys.contains(shown.keyRef(point.track)))
            continue;
        const Vec2 world = posed.toWorld().map(point.position);
        paintHandle(marks, world, HandleShape::Round, true);
        marks.label(marks.toView(world) + QPointF(8, -6), point.name, Qt::white);
    }
    if (const std::optional<Hitbox> hitbox = shown.currentHitbox())
        HitboxHandles(hitbox->shape, posed.toWorld(), marks.zoom()).paint(marks, pickedVertex(shown));
}

} // namespace hitlab
