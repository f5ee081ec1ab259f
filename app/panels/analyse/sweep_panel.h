#pragma once

#include "app/document/sweeper.h"
#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"

class QPushButton;

namespace hitlab {

/// Shows the settings and numeric results of a sweep, which moves sprite B along a path to find where it hits
/// sprite A. SweepTool draws the sweep on the canvas.
class SweepPanel : public PairPanel
{
    Q_OBJECT

public:
    SweepPanel(Document &document, Evaluator &evaluator, Sweeper &sweeper);

protected:
    void follow() override;
    void rest() override { m_sweeper.setActive(false); }

private:
    void showAnswer();
    void takeFields();

    Sweeper &m_sweeper;
    NumberField *m_x;
    NumberField *m_y;
    NumberField *m_step;
    PlainLabel *m_headline;
    PlainLabel *m_findings;
    QPushButton *m_toContact;
};

} // namespace hitlab
