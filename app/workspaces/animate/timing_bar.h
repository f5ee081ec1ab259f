#pragma once

#include "app/style/widgets.h"
#include "app/workbench/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QToolButton;

namespace hitlab {

/// Plays the character's animation, and sets how it repeats and how long its selected frames last.
class TimingBar : public QWidget
{
    Q_OBJECT

public:
    explicit TimingBar(const Workbench &bench);

private:
    void connectControls();
    void follow();
    double millisecondsPerUnit() const;

    Workbench m_bench;
    QToolButton *m_play;
    QCheckBox *m_loops;
    QComboBox *m_direction;
    NumberField *m_duration;
    QComboBox *m_unit;
    NumberField *m_rate;
    std::optional<bool> m_wasPlaying;
};

} // namespace hitlab
