#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"
#include "core/mask/faint_rim.h"

class QPushButton;
class QSlider;

namespace hitlab {

/// Edits the alpha threshold of the current sprite's art. Shows the number of solid pixels, and a hint if
/// some of them are nearly invisible.
class ThresholdEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ThresholdEditor(Document &document);

signals:
    /// Emitted while the user adjusts the threshold, so that its effect can be previewed.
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

    /// The art and the threshold for which the pixel count and the hint were computed.
    Art m_art;
    int m_threshold = 0;
    std::optional<FaintRim> m_rim;
};

} // namespace hitlab
