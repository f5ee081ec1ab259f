#pragma once

#include "app/tools/frame_tool.h"

namespace hitlab {

/// Paints pixels into the collision mask, or erases them from it. The art is never changed.
class BrushTool final : public FrameTool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::BrushTool)

public:
    enum class Mode { Paint, Erase };

    BrushTool(Document &document, const ToolOptions &options, Mode mode)
        : FrameTool(document, options), m_mode(mode)
    {
    }

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    bool followsCursor() const override { return true; }
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

private:
    /// Returns the centre of the brush's stamp for this cursor position. It snaps to a pixel's centre for an
    /// odd brush size and to a pixel's corner for an even size, so that every stamp has the same shape.
    Vec2 dabCenter(Vec2 inFrame) const;

    Mode m_mode;
    Vec2 m_cursor;

    Vec2 m_lastDab;
    MaskEdits m_edits;
};

} // namespace hitlab
