#pragma once

#include "app/tools/frame_tool.h"

namespace hitlab {

/// Places a named point, such as a hand or a muzzle.
class PointTool final : public FrameTool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::PointTool)

public:
    /// `finished` is called when a point has been placed.
    PointTool(Document &document, const ToolOptions &options, std::function<void()> finished)
        : FrameTool(document, options), m_finished(std::move(finished))
    {
    }

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    void paint(const MarkPainter & /*marks*/, const Document::State & /*shown*/) const override {}

private:
    std::function<void()> m_finished;
};

} // namespace hitlab
