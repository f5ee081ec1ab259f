#include "app/panels/analyse/step_panel.h"

#include "app/panels/analyse/code_view.h"
#include "app/style/icons.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"
#include "core/render/pictures.h"

#include "app/panels/analyse/method_code.h"
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QProxyStyle>
#include <QPushButton>
#include <QSlider>
#include <QStackedWidget>
#include <QToolButton>

namespace hitlab {
namespace {

/// Makes a click on a slider's groove move the handle straight to the clicked position.
class JumpingSliderStyle final : public QProxyStyle
{
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

StepPanel::StepPanel(Document &document, Evaluator &evaluator)
    : PairPanel(document, evaluator), m_method(new QComboBox), m_speed(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_position(new PlainLabel(PlainLabel::Overflow::Widen, Tone::Muted)), m_code(new QListWidget),
      m_values(new PlainLabel(PlainLabel::Overflow::Wrap)), m_realCode(new CodeView),
      m_copy(new QPushButton(tr("Copy")))
{
    setObjectName("stepPanel");
    const QFont fixed = codeFont();
    m_code->setObjectName("stepCode");
    m_code->setAccessibleName(tr("Pseudo-code"));
    m_code->setFont(fixed);
    m_code->setFocusPolicy(Qt::NoFocus);
    m_code->setSelectionMode(QAbstractItemView::NoSelection);
    m_code->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_code->setWordWrap(true);
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_values->setObjectName("stepValues");

    m_values->setAlignment(Qt::AlignTop);
    m_values->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addLayout(controls(), 0, 0, 1, 2);
    layout->addWidget(m_code, 1, 0);
    layout->addLayout(valuesOrCode(), 1, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 4);

    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, &StepPanel::advance);
}

QLayout *StepPanel::valuesOrCode()
{
    m_realCode->setObjectName("realCode");
    m_realCode->setAccessibleName(tr("Example code"));
    m_realCode->setReadOnly(true);
    m_copy->setObjectName("copyCode");
    auto *pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages->addWidget(m_values);
    pages->addWidget(m_realCode);
    auto *showCode = new QPushButton(tr("Example Code"));
    showCode->setObjectName("showRealCode");
    showCode->setCheckable(true);
    connect(showCode, &QPushButton::toggled, pages, &QStackedWidget::setCurrentIndex);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_realCode->toPlainText()); });
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton *button : {showCode, m_copy}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    auto *column = new QVBoxLayout;
    column->addWidget(pages, 1);
    column->addLayout(buttons);
    return column;
}

QLayout *StepPanel::controls()
{
    m_method->setObjectName("stepMethod");
    m_method->setAccessibleName(tr("Method"));
    for (const Method &method : allMethods())
        m_method->addItem(method.name);
    m_method->setMaxVisibleItems(m_method->count() + 1);
    offerOwnMethodIn(*m_method);
    connect(m_method, &QComboBox::activated, this, [this](int index) { evaluator().selectMethod(index); });
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->addItem(tr("Auto speed"), 0);
    m_speed->setItemData(0, tr("Play all steps in about ten seconds"), Qt::ToolTipRole);
    for (const int speed : {1, 10, 100, 10'000})
        m_speed->addItem(tr("%1 steps/s").arg(countText(speed)), speed);
    m_slider->setObjectName("stepSlider");
    auto *jumping = new JumpingSliderStyle;
    jumping->setParent(m_slider);
    m_slider->setStyle(jumping);
    m_slider->setAccessibleName(tr("Step"));
    m_position->setObjectName("stepPosition");
    connect(m_slider, &QSlider::valueChanged, this, [this](int index) {
        setPlaying(false);
        goTo(index);
    });

    auto *row = new QHBoxLayout;
    row->addWidget(m_method);
    const auto addButton = [&](const char *iconName, const char *id, const QString &name,
                               const std::function<void()> &press) {
        QToolButton *button = newIconButton(iconName, name);
        button->setObjectName(id);
        connect(button, &QToolButton::clicked, this, press);
        row->addWidget(button);
        return button;
    };
    addButton("previous-frame", "stepBack", tr("Step back"), [this] {
        m_slider->triggerAction(QSlider::SliderSingleStepSub);
    })->setAutoRepeat(true);
    m_play = addButton("play", "stepPlay", tr("Play or pause"), [this] { setPlaying(!m_tick.isActive()); });
    addButton("next-frame", "stepForward", tr("Step forward"), [this] {
        m_slider->triggerAction(QSlider::SliderSingleStepAdd);
    })->setAutoRepeat(true);
    row->addWidget(m_slider, 1);
    row->addWidget(m_position);
    row->addWidget(m_speed);
    return row;
}

void StepPanel::follow()
{
    const Method &method = evaluator().method(evaluator().selectedMethod());
    m_method->setCurrentIndex(static_cast<int>(evaluator().selectedMethod()));
    if (!focus()) {
        job().cancel();
        rest();
        m_values->setText(noPairText());
        return;
    }
    const Subject subject{focus()->pair, &method, evaluator().scene().state.project.options};
    const bool isSameMethod = m_subject && m_subject->method == &method;
    if (isSameMethod && m_subject->pair.a() == subject.pair.a() && m_subject->pair.b() == subject.pair.b()
        && m_subject->options == subject.options)
        return;
    m_subject = subject;
    // When the sprites change, the method is run again and may take a different number of steps. If the final
    // step was showing, jump to the new final step, so that the verdict stays visible during a drag.
    const bool isAtTheEnd = m_shown && m_shown->verdict && m_shown->index > 0;
    if (isSameMethod)
        goTo(isAtTheEnd ? std::numeric_limits<qint64>::max() : m_wanted);
    else
        goTo(0);
}

void StepPanel::rest()
{
    setPlaying(false);
    m_subject.reset();
    m_shown.reset();
    emit stepChanged();
}

void StepPanel::goTo(qint64 index)
{
    if (!m_subject)
        return;
    m_wanted = index;
    job().start([this, subject = *m_subject, index](const Progress &, const LatestJob::Publish &publish) {
        publish([this, subject, index, step = stepOf(*subject.method, subject.pair, subject.options, index)] {
            if (index == m_wanted)
                m_wanted = step.index;
            showStep(*subject.method, step);
        });
    });
}

void StepPanel::showStep(const Method &method, const ShownStep &step)
{
    m_shown = step;
    if (std::exchange(m_listed, &method) != &method) {
        m_code->clear();
        m_code->addItems(method.code);
        const MethodCode real = codeOf(method);
        m_realCode->setPlainText(real.text);
        m_copy->setText(real.copyLabel);
    }
    for (int line = 0; line < m_code->count(); ++line) {
        const bool isLit = line == step.step.line;
        m_code->item(line)->setBackground(isLit ? palette().highlight() : QBrush());
        m_code->item(line)->setForeground(isLit ? palette().highlightedText() : palette().text());
    }
    m_code->setCurrentRow(step.step.line);
    const QSignalBlocker blocker(m_slider);
    m_slider->setMaximum(static_cast<int>(std::min<qint64>(step.count - 1, INT_MAX)));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 20));
    m_slider->setValue(static_cast<int>(std::min<qint64>(m_wanted, INT_MAX)));
    m_position->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %1").arg(countText(step.count))));
    m_position->setText(tr("%1 of %2").arg(countText(step.index + 1), countText(step.count)));
    m_values->setText(step.verdict ? verdictText(*step.verdict).toUpper() + u'\n' + step.step.values
                                   : step.step.values);
    if (step.verdict && m_wanted == step.index)
        setPlaying(false);
    emit stepChanged();
}

void StepPanel::setPlaying(bool playing)
{
    m_play->setIcon(icon(playing && m_shown ? "pause" : "play"));
    if (!playing || !m_shown) {
        m_tick.stop();
        return;
    }
    if (m_shown->verdict)
        goTo(0);
    m_due = 0;
    m_clock.start();
    m_tick.start();
}

void StepPanel::advance()
{
    const int chosen = m_speed->currentData().toInt();
    const double perSecond = chosen > 0 ? chosen : std::max(0.8, static_cast<double>(m_shown->count) / 10);
    m_due += perSecond * static_cast<double>(m_clock.restart()) / 1000;
    if (m_due >= 1 && !job().isBusy()) {
        goTo(m_wanted + static_cast<qint64>(m_due));
        m_due -= std::floor(m_due);
    }
}

void StepPanel::paintStep(QPainter &painter) const
{
    if (m_shown)
        paintFigureInWorld(painter, m_shown->step.figure);
}

} // namespace hitlab
