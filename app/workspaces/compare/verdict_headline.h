#pragma once

#include "app/document/evaluator.h"
#include "app/style/widgets.h"

namespace hitlab {

/// HIT or MISS for the pair in focus, with its names, pixel count and overlap.
class VerdictHeadline : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictHeadline(const Evaluator &evaluator);

private:
    void follow();

    const Evaluator &m_evaluator;
    PlainLabel *m_verdict;
    PlainLabel *m_figures;
    PlainLabel *m_names;
};

} // namespace hitlab
