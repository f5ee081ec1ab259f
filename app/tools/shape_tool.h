#pragma once

#include "app/tools/frame_tool.h"

namespace hitlab {

/// Draws a box, a circle or a capsule with one drag.
class ShapeTool final : public FrameTool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::ShapeTool)

public:
    /// The tool draws shapes of the same type as `model`. `finished` is called when a shape has been drawn.
    ShapeTool(Document &document, const ToolOptions &options, Shape model, std::function<void()> finished)
        : FrameTool(document, options), m_model(std::move(model)), m_finished(std::move(finished))
    {
    }

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    void paint(const MarkPainter & /*marks*/, const Document::State & /*shown*/) const override {}

private:
    /// Returns the sprite to which the drawn shape is added. Normally that is the sprite that was chosen when
    /// the drag began. If the shape lies wholly outside that sprite and covers another sprite's centre, it
    /// may go to the other sprite.
    Sprite ownerOf(const Box &drawn) const;

    Shape m_model;
    std::function<void()> m_finished;
    ToolEvent m_press;
    SpriteId m_firstChoice{};
};

} // namespace hitlab
