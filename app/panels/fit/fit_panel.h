#pragma once

#include "app/panels/fit/fitter.h"
#include "app/style/widgets.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QSlider;

namespace hitlab {

/// Shows the auto-fit controls, and how well the current frame's hitboxes fit the art.
class FitPanel : public QWidget
{
    Q_OBJECT

public:
    /// Whether the panel's buttons fit shapes to the frames of an animation, or to the frames selected in a
    /// grid.
    enum class Target { Animation, PickedFrames };

    FitPanel(const Document &document, Fitter &fitter, Target target);

private:
    void connectControls();
    void showSettings();
    void follow();

    const Document &m_document;
    Fitter &m_fitter;
    Target m_target;
    QComboBox *m_shape;
    QComboBox *m_mode;
    QSlider *m_slider;
    NumberField *m_amount;
    QCheckBox *m_cover;
    PlainLabel *m_result;
    QPushButton *m_each;
    QPushButton *m_union;
    QPushButton *m_replace;
};

} // namespace hitlab
