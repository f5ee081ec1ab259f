#pragma once

#include "app/tools/frame_tool.h"

namespace hitlab {

/// Draws a new polygon, or a hole in the selected hitbox, with one click for each vertex.
class PolygonTool final : public FrameTool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::PolygonTool)

public:
    enum class Makes { Polygon, Hole };

    PolygonTool(Document &document, const ToolOptions &options, Makes makes, std::function<void()> finished)
        : FrameTool(document, options), m_makes(makes), m_finished(std::move(finished))
    {
    }

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent & /*event*/) override {}
    void confirm() override;
    bool removePart() override;
    void deactivate() override { m_points.clear(); }
    bool followsCursor() const override { return !m_points.empty(); }
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

private:
    /// True while a polygon is being drawn. Discards the points if their sprite is no longer the current one.
    bool isDrawing();

    Makes m_makes;
    std::function<void()> m_finished;
    SpriteId m_sprite{};
    /// The vertices placed so far, in frame pixels.
    Ring m_points;
    Vec2 m_cursor;
};

} // namespace hitlab
