#include "app/tools/brush_tool.h"

#include "core/render/hitbox_painter.h"

namespace hitlab {

Vec2 BrushTool::dabCenter(Vec2 inFrame) const
{
    const Vec2 near{std::clamp(inFrame.x, -1e5, 1e5), std::clamp(inFrame.y, -1e5, 1e5)};
    return options().brushSize % 2 == 0 ? near.rounded() : Vec2::of(near.pixel()) + Vec2{0.5, 0.5};
}

ToolHint BrushTool::hover(const ToolEvent &event)
{
    m_cursor = event.world;
    return hintFor(event, m_mode == Mode::Paint
                              ? tr("Paint pixels into the collision mask. The art is not changed.")
                              : tr("Erase pixels from the collision mask. The art is not changed."));
}

void BrushTool::press(const ToolEvent &event)
{
    if (!pickSprite(event))
        return;

    m_edits = sprite().frame().art.maskEdits();
    m_lastDab = dabCenter(inFrame(event));
    document().beginGesture(Document::Frames::Held);
    drag(event);
}

void BrushTool::drag(const ToolEvent &event)
{
    m_cursor = event.world;
    if (!document().isInGesture() || !document().currentSprite())
        return;
    const Vec2 dab = dabCenter(inFrame(event));
    const Shape stroke = Capsule{std::exchange(m_lastDab, dab), dab, options().brushSize / 2.0};
    const QImage image = sprite().image();
    const MaskEdits before = m_edits;
    m_edits.apply(RunSet::coveredBy({&stroke, 1}), m_mode == Mode::Paint, image);
    if (m_edits != before)
        document().updateGesture([&](Document::State &state) {
            const KeyRef place = state.keyRef({});
            state.project.editAsset(place.asset).work.editFrame(place.frame, [&](FrameWork &work) {
                work.maskEdits = m_edits;
            });
        });
}

void BrushTool::release(const ToolEvent & /*event*/)
{
    document().commitGesture(m_mode == Mode::Paint ? tr("Paint Mask") : tr("Erase Mask"));
}

void BrushTool::paint(const MarkPainter &marks, const Document::State &shown) const
{
    if (!shown.currentSprite())
        return;
    const Affine toWorld = shown.posed(*shown.currentSprite()).toWorld();
    const Circle dab{dabCenter(toWorld.inverted().map(m_cursor)), options().brushSize / 2.0};
    marks.stroke(shapePath(marks, mapped(dab, toWorld)), Qt::white, 1);
}

} // namespace hitlab
