#include "app/tools/shape_tool.h"

#include "app/document/hitbox_commands.h"

namespace hitlab {

ToolHint ShapeTool::hover(const ToolEvent &event)
{
    const QString text = std::holds_alternative<Circle>(m_model)
                             ? tr("Drag from the centre of a new %1 hitbox. Hold Alt to turn off snapping.")
                             : tr("Drag from corner to corner of a new %1 hitbox. Hold Shift for a square, "
                                  "or Alt to turn off snapping.");
    return hintFor(event, text.arg(document().state().kind));
}

void ShapeTool::press(const ToolEvent &event)
{
    if (!pickSprite(event))
        return;
    m_press = event;
    m_firstChoice = document().currentSprite()->id;
    document().selectTracks({});
    document().beginGesture(Document::Frames::Held);
}

Sprite ShapeTool::ownerOf(const Box &drawn) const
{
    const Project &project = document().project();
    const Sprite &chosen = *project.findSprite(m_firstChoice);
    // Never hand the shape to another sprite if its hitbox kind need not match the art. An attack box, for
    // example, may lie outside its own sprite and overlap only the opponent.
    if (document().state().view.rules.stagesOneCharacter || !project.kinds[document().state().kind].followsArt
        || drawn.distanceTo(document().state().posed(chosen).box()) == 0)
        return chosen;
    const auto around = std::ranges::find_if(project.sprites, [&](const Sprite &other) {
        const Vec2 middle = document().state().posed(other).box().center();
        return drawn.distanceTo(Box::between(middle, middle)) == 0;
    });
    return around == project.sprites.end() ? chosen : *around;
}

void ShapeTool::drag(const ToolEvent &event)
{
    if (!document().isInGesture() || !document().currentSprite())
        return;
    const Sprite owner = ownerOf(Box::between(m_press.world, event.world));
    const Affine toFrame = document().state().posed(owner).toWorld().inverted();
    const Vec2 start = snappedFor(m_press, toFrame.map(m_press.world));
    Vec2 span = snappedFor(event, toFrame.map(event.world)) - start;
    if (event.has(Qt::ShiftModifier)) {
        const double side = std::max(std::abs(span.x), std::abs(span.y));
        span = {std::copysign(side, span.x), std::copysign(side, span.y)};
    }
    const Shape shape = std::holds_alternative<Circle>(m_model)
                            ? Circle{start, snappedFor(event, {span.length(), 0}).x}
                            : placedIn(m_model, {start + span / 2, {std::abs(span.x), std::abs(span.y)}});
    document().updateGesture([&](Document::State &state) {
        if (owner.id != m_firstChoice)
            state.selection = {owner.id};
        edits::addHitbox(state, shape);
    });
}

void ShapeTool::release(const ToolEvent & /*event*/)
{
    const bool drawn = document().isInGesture() && document().state().currentHitbox();
    document().commitGesture(tr("Draw Hitbox"));
    if (drawn)
        m_finished();
}

} // namespace hitlab
