#include "app/tools/hitbox_tool.h"

#include "app/document/hitbox_commands.h"
#include "app/document/key_commands.h"
#include "app/document/vertex_commands.h"
#include "app/tools/handles.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {

namespace {

bool addsToSelection(const ToolEvent &event)
{
    return event.has(Qt::ShiftModifier) || event.has(Qt::ControlModifier);
}

QList<VertexRef> selectedVertices(const Document::State &state)
{
    return state.vertices ? state.vertices->vertices : QList<VertexRef>();
}

bool isPolygonSelected(const Document::State &state)
{
    const std::optional<Hitbox> hitbox = state.currentHitbox();
    return hitbox && std::holds_alternative<Polygon>(hitbox->shape);
}

} // namespace

std::optional<HitboxTool::Grab> HitboxTool::grabAt(const ToolEvent &event) const
{
    const std::optional<Hitbox> hitbox = document().state().currentHitbox();
    if (!hitbox)
        return std::nullopt;
    const HitboxHandles handles(hitbox->shape, sprite().toWorld(), event.zoom);
    const std::optional<HitboxHandles::Handle> handle = handles.handleAt(event);
    return handle ? std::optional(Grab{handles, *handle, inFrame(event)}) : std::nullopt;
}

std::optional<std::pair<SpriteId, TrackId>> HitboxTool::hitboxAt(const ToolEvent &event, Favour favour) const
{
    const Document::State &state = document().state();
    const QList<TrackId> favoured = favour == Favour::Selected ? state.selectedTracks() : QList<TrackId>();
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
            const bool isFavoured = !isOther && favoured.contains(hitbox.track);
            if (const Box bounds = boundsOf(hitbox.shape);
                contains(hitbox.shape, toWorld.inverted().map(event.world)))
                offer(bounds.width() * bounds.height() / (isFavoured ? 3 : 1), hitbox.track);
        }
        for (const NamedPoint &point : frame.points) {
            if (event.screenDistanceTo(toWorld.map(point.position)) <= handleReach)
                offer(0, point.track);
        }
    }
    return best ? std::optional(std::pair(std::get<2>(*best), std::get<3>(*best))) : std::nullopt;
}

ToolHint HitboxTool::hover(const ToolEvent &event)
{
    const std::optional<Grab> grab = grabAt(event);
    switch (grab ? grab->handle.role : Role::Body) {
    case Role::Resize:
        return {Qt::SizeFDiagCursor, tr("Drag to resize. Hold Alt to turn off snapping.")};
    case Role::Rotate:
        return {Qt::PointingHandCursor, tr("Drag to rotate. Hold Shift for steps of 15°.")};
    case Role::Vertex:
        return {Qt::PointingHandCursor, tr("Drag to move the vertex. Shift+click selects several vertices. "
                                           "Right-click for more commands.")};
    case Role::Edge:
        return {Qt::CrossCursor, tr("Drag to add a vertex.")};
    case Role::Body:
        break;
    }
    if (isPolygonSelected(document().state()) && !hitboxAt(event))
        return {Qt::ArrowCursor, tr("Drag a rectangle to select vertices.")};
    if (document().state().view.rules.editsTracks)
        return hitboxAt(event)
                   ? ToolHint{Qt::SizeAllCursor,
                              tr("Drag to move this hitbox or point on the selected frames. Arrow keys nudge "
                                 "it. Shift+click selects several.")}
                   : ToolHint{Qt::ArrowCursor, tr("Click a hitbox or a point to edit it. To draw a box, "
                                                  "click its type in the toolbar.")};
    if (hitboxAt(event))
        return {Qt::SizeAllCursor,
                tr("Drag to move the hitbox. Arrow keys nudge it. Shift+click selects several.")};
    return {Qt::ArrowCursor, tr("Click a hitbox to edit it. To move sprites, choose the arrow tool.")};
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
    // Keep the selected range of frames when the click only adds or removes a track, or hits a track that is
    // already selected. Any other click starts a new selection.
    if (const Document::State &state = document().state(); state.currentSprite() && (toggles || wasSelected))
        document().selectCells(tracks, state.selectedEntries(), state.entryOf(*state.currentSprite()));
    else
        document().selectTracks(tracks);
    return isPicked;
}

bool HitboxTool::pickAt(const ToolEvent &event, Favour favour)
{
    const std::optional<std::pair<SpriteId, TrackId>> found = hitboxAt(event, favour);
    const std::optional<SpriteId> owner = found ? found->first : event.sprite;
    document().selectVertices(std::nullopt);
    if (owner && (!document().currentSprite() || document().currentSprite()->id != *owner))
        document().select({*owner});
    return pick(found ? std::optional(found->second) : std::nullopt, addsToSelection(event));
}

bool HitboxTool::pickVertex(VertexRef vertex, bool toggles)
{
    QList<VertexRef> vertices = selectedVertices(document().state());
    const bool wasSelected = vertices.removeOne(vertex);
    if (!toggles && !wasSelected)
        vertices.clear();
    if (!toggles || !wasSelected)
        vertices.append(vertex);
    document().selectVertices(vertices);
    return vertices.contains(vertex);
}

void HitboxTool::press(const ToolEvent &event)
{
    const std::optional<Grab> grab = grabAt(event);
    m_grab.reset();
    m_band.reset();
    if (!grab && isPolygonSelected(document().state()) && !hitboxAt(event)) {
        m_band = {event.world,
                  {},
                  addsToSelection(event) ? selectedVertices(document().state()) : QList<VertexRef>()};
        return;
    }
    if (grab && grab->handle.role != Role::Vertex)
        document().selectVertices(std::nullopt);
    else if (grab ? !pickVertex({grab->handle.ring, grab->handle.vertex}, addsToSelection(event))
                  : !pickAt(event, addsToSelection(event) ? Favour::Smallest : Favour::Selected))
        return;
    m_grab = grab ? grab : Grab{.from = inFrame(event)};
    document().beginGesture(Document::Frames::Held);
}

void HitboxTool::aimMenu(const ToolEvent &event)
{
    if (const std::optional<Grab> grab = grabAt(event); grab && grab->handle.role == Role::Vertex)
        pickVertex({grab->handle.ring, grab->handle.vertex}, false);
    else if (!grab && selectedVertices(document().state()).isEmpty() && hitboxAt(event))
        pickAt(event);
}

void HitboxTool::dragBand(const ToolEvent &event, Band &band)
{
    const std::optional<Hitbox> hitbox = document().state().currentHitbox();
    const auto *polygon = hitbox ? std::get_if<Polygon>(&hitbox->shape) : nullptr;
    const Box box = band.box.emplace(Box::between(band.from, event.world));
    const Affine toWorld = polygon ? sprite().toWorld() : Affine();
    QList<VertexRef> vertices = band.kept;
    for (size_t ring = 0; polygon && ring < polygon->ringCount(); ++ring) {
        for (size_t index = 0; index < polygon->ring(ring).size(); ++index) {
            if (contains(Shape(box), toWorld.map(polygon->ring(ring)[index]))
                && !band.kept.contains(VertexRef{ring, index}))
                vertices.append({ring, index});
        }
    }
    document().selectVertices(vertices);
}

void HitboxTool::drag(const ToolEvent &event)
{
    if (m_band)
        dragBand(event, *m_band);
    if (!m_grab || !document().isInGesture() || !document().currentSprite())
        return;
    m_grab->isDragged = true;
    if (m_grab->handle.role == Role::Vertex) {
        const Vec2 by =
            snappedFor(event, m_grab->handle.at + inFrame(event) - m_grab->from) - m_grab->handle.at;
        document().updateGesture(edits::placeVertices([by](Vec2 point) { return point + by; }));
        return;
    }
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

void HitboxTool::release(const ToolEvent &event)
{
    // If the mouse was released before a selection rectangle was dragged out, treat it as a click.
    if (const std::optional<Band> band = std::exchange(m_band, std::nullopt); band && !band->box)
        pickAt(event);
    const std::optional<Grab> grab = std::exchange(m_grab, std::nullopt);
    if (!grab)
        return;
    const QStringList texts{tr("Move Hitbox"), tr("Resize Hitbox"), tr("Rotate Hitbox"), tr("Move Vertex"),
                            tr("Add Vertex")};
    document().commitGesture(texts[static_cast<int>(grab->handle.role)]);
    const bool isClick = !grab->isDragged && !grab->handles && !addsToSelection(event);
    if (isClick && hitboxAt(event) != hitboxAt(event, Favour::Selected))
        pickAt(event);
}

void HitboxTool::cancel()
{
    if (!document().isInGesture() && document().state().vertices)
        document().selectVertices(std::nullopt);
    else if (!document().isInGesture())
        document().selectTracks({});
    m_band.reset();
    m_grab.reset();
    document().cancelGesture();
}

void HitboxTool::paint(const MarkPainter &marks, const Document::State &shown) const
{
    if (shown.keys.isEmpty())
        return;
    const PosedSprite posed = shown.posed(*shown.currentSprite());
    for (const Hitbox &other : posed.frame().hitboxes) {
        QColor fill = posed.kinds().colorOf(other.kind);
        fill.setAlpha(60);
        if (shown.keys.contains(shown.keyRef(other.track)))
            fillQuickly(marks.painter(), shapePath(marks, mapped(other.shape, posed.toWorld())), fill);
    }
    for (const NamedPoint &point : posed.frame().points) {
        if (!shown.keys.contains(shown.keyRef(point.track)))
            continue;
        const Vec2 world = posed.toWorld().map(point.position);
        paintHandle(marks, world, HandleShape::Round, true);
        marks.label(marks.toView(world) + QPointF(8, -6), point.name, Qt::white);
    }
    if (const std::optional<Hitbox> hitbox = shown.currentHitbox())
        HitboxHandles(hitbox->shape, posed.toWorld(), marks.zoom()).paint(marks, selectedVertices(shown));
    if (m_band && m_band->box)
        paintRubberBand(marks, *m_band->box);
}

} // namespace hitlab
