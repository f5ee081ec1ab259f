#pragma once

#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"
#include "core/collision/stepping.h"

#include <QElapsedTimer>
#include <QTimer>

class QComboBox;
class QListWidget;
class QPushButton;
class QSlider;

namespace hitlab {

class CodeView;

/// Shows the selected collision method running on sprites A and B, one step at a time. To show a step, it
/// reruns the method and records only that step, so no history has to be stored for stepping back.
class StepPanel : public PairPanel
{
    Q_OBJECT

public:
    StepPanel(Document &document, Evaluator &evaluator);

    /// Draws the current step of the method. The painter must be in world coordinates.
    void paintStep(QPainter &painter) const;

signals:
    void stepChanged();

protected:
    void follow() override;
    void rest() override;

private:
    QLayout *controls();
    QLayout *valuesOrCode();
    void goTo(qint64 index);
    void showStep(const Method &method, const ShownStep &step);
    void setPlaying(bool playing);
    void advance();

    struct Subject {
        Pair pair;
        const Method *method;
        OptionValues options;
    };
    std::optional<Subject> m_subject;
    std::optional<ShownStep> m_shown;
    const Method *m_listed = nullptr;
    qint64 m_wanted = 0;
    /// During playback, the number of steps that are due but not yet taken.
    double m_due = 0;
    QTimer m_tick;
    QElapsedTimer m_clock;

    QComboBox *m_method;
    QToolButton *m_play = nullptr;
    QComboBox *m_speed;
    QSlider *m_slider;
    PlainLabel *m_position;
    QListWidget *m_code;
    PlainLabel *m_values;
    CodeView *m_realCode;
    QPushButton *m_copy;
};

} // namespace hitlab
