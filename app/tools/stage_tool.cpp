#include "app/tools/stage_tool.h"

#include "app/document/stage_edits.h"
#include "app/tools/handles.h"

namespace hitlab {

StageTool::Grip StageTool::gripAt(const ToolEvent &event) const
{
    const Document::State &state = document().state();
    if (!state.stagedCharacter() || m_hitboxes.hasHandleAt(event))
        return Grip::Hitboxes;
    if (event.screenDistanceTo(state.currentSprite()->pose.position) <= handleReach)
        return Grip::Pivot;
    const Sprite *opponent = edits::currentOpponent(state);
    return opponent && event.sprite == opponent->id && !m_hitboxes.hasHitboxAt(event) ? Grip::Opponent
                                                                                      : Grip::Hitboxes;
}

ToolHint StageTool::hover(const ToolEvent &event)
{
    switch (gripAt(event)) {
    case Grip::Pivot:
        return {Qt::CrossCursor,
                tr("Drag to move the pivot without moving the art. Hold Alt to turn off snapping.")};
    case Grip::Opponent:
        return {Qt::SizeHorCursor,
                tr("Drag the opponent along the ground. Hold Shift to move it vertically too.")};
    case Grip::Hitboxes:
        break;
    }
    return m_hitboxes.hover(event);
}

void StageTool::press(const ToolEvent &event)
{
    m_grip = gripAt(event);
    m_pressedAt = event.world;
    if (m_grip == Grip::Hitboxes)
        m_hitboxes.press(event);
    else
        document().beginGesture(m_grip == Grip::Pivot ? Document::Frames::Held : Document::Frames::MayPlay);
}

void StageTool::drag(const ToolEvent &event)
{
    if (m_grip == Grip::Hitboxes) {
        m_hitboxes.drag(event);
        return;
    }
    document().updateGesture([&](Document::State &state) {
        if (!state.currentSprite())
            return;
        const Sprite character = *state.currentSprite();
        if (m_grip == Grip::Pivot) {
            const Vec2 target = character.pose.position + event.world - m_pressedAt;
            setPivot(state, character.id, state.pivotScope(),
                     snappedFor(event, state.posed(character).toWorld().inverted().map(target)));
        } else if (const Sprite *opponent = edits::currentOpponent(state)) {
            Vec2 &position = state.project.editSprite(opponent->id).pose.position;
            position = position + (event.world - m_pressedAt).rounded();
            if (!event.has(Qt::ShiftModifier))
                position.y = character.pose.position.y;
        }
    });
}

void StageTool::release(const ToolEvent &event)
{
    if (m_grip == Grip::Hitboxes)
        m_hitboxes.release(event);
    else
        document().commitGesture(m_grip == Grip::Pivot ? tr("Move Pivot") : tr("Move Opponent"));
}

void StageTool::cancel()
{
    m_grip = Grip::Hitboxes;
    m_hitboxes.cancel();
}

} // namespace hitlab
