#pragma once

#include "app/document/evaluator.h"
#include "app/style/widgets.h"

class QTableWidget;

namespace hitlab {

/// Shows each sprite's alpha under the probe, and the result that Flash's BitmapData.hitTest would give
/// there.
class ProbePanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProbePanel(Evaluator &evaluator);

private:
    void follow();

    const Evaluator &m_evaluator;
    PlainLabel *m_place;
    QTableWidget *m_table;
};

} // namespace hitlab
