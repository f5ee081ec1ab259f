#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"
#include "core/mask/faint_rim.h"

class QPushButton;
class QSlider;

namespace hitlab {

/// The alpha threshold of the current sprite's art, with its count of solid pixels and a hint when
/// nearly invisible ones are among them.
class ThresholdEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ThresholdEditor(Document &document);

signals:
    /// The user is setting the threshold and wants to see its effect.
    void adjusting();

private:
    void setThreshold(int threshold);
    void follow();

    Document &m_document;
    QSlider *m_slider;
    NumberField *m_field;
    PlainLabel *m_solidCount;
    PlainLabel *m_rimHint;
    QPushButton *m_dropRim;

    /// What the count and the hint were worked out for.
    Art m_art;
    int m_threshold = 0;
    std::optional<FaintRim> m_rim;
};

} // namespace hitlab
