#pragma once

#include "app/canvas/tool.h"
#include "app/document/evaluator.h"

#include <QCoreApplication>

namespace hitlab {

/// Reads the sprites' pixels under a point or a dragged rectangle. The probe follows the cursor until a click
/// fixes it in place.
class ProbeTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::ProbeTool)

public:
    explicit ProbeTool(Evaluator &evaluator) : m_evaluator(evaluator) {}

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent & /*event*/) override {}
    void cancel() override { deactivate(); }
    void deactivate() override;
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

private:
    Evaluator &m_evaluator;
    std::optional<QPoint> m_pinnedAt;
};

} // namespace hitlab
