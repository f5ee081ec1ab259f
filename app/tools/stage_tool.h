#pragma once

#include "app/tools/hitbox_tool.h"

namespace hitlab {

/// Extends the hitbox tool for the Animate workspace, where it can also drag the character's pivot and the
/// opponent.
class StageTool final : public FrameTool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::StageTool)

public:
    StageTool(Document &document, const ToolOptions &options)
        : FrameTool(document, options), m_hitboxes(document, options)
    {
    }

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    void cancel() override;
    void aimMenu(const ToolEvent &event) override { m_hitboxes.aimMenu(event); }
    void paint(const MarkPainter &marks, const Document::State &shown) const override
    {
        m_hitboxes.paint(marks, shown);
    }

private:
    enum class Grip { Hitboxes, Pivot, Opponent };

    Grip gripAt(const ToolEvent &event) const;

    HitboxTool m_hitboxes;
    Grip m_grip = Grip::Hitboxes;
    Vec2 m_pressedAt;
};

} // namespace hitlab
