#include "app/tools/select_tool.h"

#include "app/document/sprite_edits.h"
#include "app/tools/handles.h"
#include "core/base/overloaded.h"

namespace hitlab {
namespace {

bool extendsSelection(const ToolEvent &event)
{
    return event.has(Qt::ShiftModifier) || event.has(Qt::ControlModifier);
}

} // namespace

std::optional<SelectTool::Handling> SelectTool::handlingAt(const ToolEvent &event) const
{
    const Sprite *sprite = m_document.currentSprite();
    if (!sprite)
        return std::nullopt;
    const PoseHandles handles(m_document.state().posed(*sprite), event.zoom);
    const std::optional<PoseHandles::Handle> handle = handles.handleAt(event);
    return handle ? std::optional(Handling{sprite->id, handles, *handle}) : std::nullopt;
}

ToolHint SelectTool::hover(const ToolEvent &event)
{
    if (const std::optional<Handling> handling = handlingAt(event)) {
        switch (handling->handle.role) {
        case PoseHandles::Role::Rotate:
            return {Qt::PointingHandCursor,
                    tr("Drag to rotate. Hold Shift for steps of 15°, or Alt for steps under 1°.")};
        case PoseHandles::Role::Scale:
            return {Qt::SizeFDiagCursor, tr("Drag to scale. Hold Shift to stretch, or Alt for finer steps.")};
        case PoseHandles::Role::Pivot:
            return {Qt::CrossCursor,
                    tr("Drag to move the pivot without moving the art. Hold Alt to turn off snapping.")};
        }
    }
    if (event.sprite)
        return {Qt::SizeAllCursor, tr("Drag to move the sprite. Arrow keys nudge it. Hold Alt to turn off "
                                      "snapping. Shift+click selects a second sprite.")};
    return {Qt::ArrowCursor,
            tr("Click or drag to select. Scroll to zoom. Hold Space or the middle button to pan.")};
}

void SelectTool::press(const ToolEvent &event)
{
    m_pressedAt = event.world;
    if (const std::optional<Handling> grabbed = handlingAt(event)) {
        m_gesture = *grabbed;
    } else if (event.sprite) {
        pressSprite(*event.sprite, extendsSelection(event));
    } else {
        if (!extendsSelection(event))
            m_document.select({});
        m_gesture = Banding{m_document.selection()};
    }
    const auto *handling = std::get_if<Handling>(&m_gesture);
    const bool isAboutAFrame = handling && handling->handle.role == PoseHandles::Role::Pivot;
    m_document.beginGesture(isAboutAFrame ? Document::Frames::Held : Document::Frames::MayPlay);
}

void SelectTool::pressSprite(SpriteId id, bool toggle)
{
    QList<SpriteId> selection = m_document.selection();
    const bool wasSelected = selection.removeOne(id);
    if (!toggle && !wasSelected)
        selection.clear();
    m_gesture = std::monostate();
    if (!toggle || !wasSelected) {
        selection.append(id);
        m_gesture = Moving{id, m_document.project().findSprite(id)->pose.position};
    }
    m_document.select(selection);
}

void SelectTool::drag(const ToolEvent &event)
{
    // An undo or another edit has ended the gesture.
    if (!m_document.isInGesture())
        m_gesture = std::monostate();

    const auto move = [&](Moving &moving) {
        const Vec2 free = moving.startPosition + event.world - m_pressedAt;
        const double step = event.has(Qt::AltModifier) ? 0.01 : 1;
        const Vec2 target{snapped(free.x, step), snapped(free.y, step)};
        moving.moved = true;
        m_document.updateGesture([&](Document::State &state) {
            edits::moveSelected(target - moving.startPosition)(state);
            state.project.editSprite(moving.sprite).pose.position = target;
        });
    };
    const auto handle = [&](const Handling &handling) {
        m_document.updateGesture([&](Document::State &state) {
            const Pose pose = handling.handles.dragged(handling.handle, m_pressedAt, event);
            if (handling.handle.role == PoseHandles::Role::Pivot)
                setPivot(state, handling.sprite, state.pivotScope(), pose.pivot);
            else
                state.project.editSprite(handling.sprite).pose = pose;
        });
    };
    const auto band = [&](Banding &banding) {
        banding.band = Box::between(m_pressedAt, event.world);
        selectInBand(banding);
    };
    std::visit(Overloaded{[](std::monostate) {}, move, handle, band}, m_gesture);
}

void SelectTool::selectInBand(const Banding &banding)
{
    QList<SpriteId> selection = banding.kept;
    for (const Sprite &sprite : m_document.project().sprites) {
        const PosedSprite posed = m_document.state().posed(sprite);
        const Box solid = posed.toWorld().mapBox(Box::of(posed.silhouette()->solidBox()));
        if (!solid.intersected(banding.band).isEmpty() && !banding.kept.contains(sprite.id))
            selection.append(sprite.id);
    }
    m_document.select(selection);
}

void SelectTool::release(const ToolEvent &event)
{
    QString text = tr("Move");
    if (const auto *handling = std::get_if<Handling>(&m_gesture)) {
        const QStringList texts{tr("Rotate"), tr("Scale"), tr("Move Pivot")};
        text = texts[static_cast<int>(handling->handle.role)];
    }
    m_document.commitGesture(text);

    // A click on one of several selected sprites, without a drag or a modifier key, selects only that sprite.
    const auto *moving = std::get_if<Moving>(&m_gesture);
    if (moving && !moving->moved && !extendsSelection(event))
        m_document.select({moving->sprite});
    m_gesture = std::monostate();
}

void SelectTool::cancel()
{
    if (!m_document.isInGesture())
        m_document.select({});
    deactivate();
}

void SelectTool::deactivate()
{
    m_gesture = std::monostate();
    m_document.cancelGesture();
}

void SelectTool::paint(const MarkPainter &marks, const Document::State &shown) const
{
    for (const SpriteId id : shown.selection) {
        const PosedSprite sprite = shown.posed(*shown.project.findSprite(id));
        const bool isCurrent = id == shown.selection.last();
        // Skip the outline of the current sprite if it is axis-aligned: it would coincide with the sprite's
        // box.
        if (!isCurrent || std::fmod(sprite.pose().angle, 90.0) != 0)
            paintSelectionPath(marks, marks.pathOf(sprite.corners()));
        if (isCurrent)
            PoseHandles(sprite, marks.zoom()).paint(marks);
    }
    if (const auto *banding = std::get_if<Banding>(&m_gesture); banding && !banding->band.isEmpty())
        paintRubberBand(marks, banding->band);
}

} // namespace hitlab
