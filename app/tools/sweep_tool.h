#pragma once

#include "app/canvas/tool.h"
#include "app/document/sweeper.h"

namespace hitlab {

/// Lets the user drag the path along which sprite B is swept, and draws a translucent image of B at each
/// tick.
class SweepTool final : public Tool
{
public:
    SweepTool(Evaluator &evaluator, Sweeper &sweeper) : m_evaluator(evaluator), m_sweeper(sweeper) {}

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent & /*event*/) override { m_before.reset(); }
    void cancel() override;
    void deactivate() override { m_before.reset(); }
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

private:
    Evaluator &m_evaluator;
    Sweeper &m_sweeper;
    /// The world point from which the drag is measured: the sweep's path is the vector from this point to the
    /// cursor. m_before is the path as it was before the drag.
    Vec2 m_grip;
    std::optional<SweepPath> m_before;
};

} // namespace hitlab
