#include "app/workspaces/compare/method_panel.h"

#include "core/collision/method_list.h"
#include "core/render/pictures.h"

#include "app/style/controls.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace hitlab {
namespace {

class FigureView final : public QWidget
{
public:
    explicit FigureView(const Evaluator &evaluator) : m_evaluator(evaluator)
    {
        setObjectName("methodPicture");
        setAccessibleName(MethodPanel::tr("The sprites as the selected collision method sees them"));
        setMinimumHeight(48);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
        const std::optional<MethodResult> &result = m_evaluator.row(m_evaluator.selectedMethod()).result;
        QPainter painter(this);
        if (focus)
            paintFigure(painter, rect(), result ? result->outcome.figure : Figure{}, focus->pair);
    }

private:
    const Evaluator &m_evaluator;
};

} // namespace

MethodPanel::MethodPanel(Document &document, const Evaluator &evaluator)
    : m_document(document), m_evaluator(evaluator), m_reason(new PlainLabel(PlainLabel::Overflow::Wrap)),
      m_optionPages(new QStackedWidget), m_picture(new FigureView(evaluator)),
      m_legend(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted)), m_explanation(new QVBoxLayout)
{
    m_reason->setObjectName("methodReason");
    m_reason->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    // Reserve room for a typical explanation, so that the picture does not jump during a drag.
    m_reason->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_optionPages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (const Method &method : allMethods())
        m_optionPages->addWidget(optionsPageFor(method));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->setSpacing(3);
    m_explanation->addWidget(m_reason);
    m_explanation->addWidget(m_picture, 1);
    layout->addWidget(m_optionPages);
    layout->addLayout(m_explanation, 1);

    layout->addWidget(m_legend);

    connect(&evaluator, &Evaluator::figureChanged, this, &MethodPanel::follow);
    follow();
}

QSize MethodPanel::minimumSizeHint() const
{
    return {QWidget::minimumSizeHint().width(), 7 * fontMetrics().lineSpacing()};
}

/// Puts the picture beside the explanation if the panel has little height, as happens under a fully expanded
/// verdict table. Otherwise puts the picture below the explanation.
void MethodPanel::resizeEvent(QResizeEvent * /*event*/)
{
    const bool isLow = height() < 14 * fontMetrics().lineSpacing();
    m_explanation->setDirection(isLow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_explanation->setStretch(0, isLow ? 5 : 0);
    m_explanation->setStretch(1, 3);
}

QWidget *MethodPanel::optionsPageFor(const Method &method)
{
    auto *page = new QWidget;
    auto *layout = new QHBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    for (const OptionSpec &option : method.options) {
        layout->addWidget(new QLabel(option.label));
        if (!option.choiceIds.isEmpty()) {
            QComboBox *choices = newChoice(method.keyOf(option), option.summary);
            choices->addItems(option.choiceLabels);
            connect(choices, &QComboBox::activated, this,
                    [this, &method, &option](int index) { setOption(method, option, index); });
            layout->addWidget(choices, 1);
            m_optionFields.push_back({&method, &option, nullptr, choices});
            continue;
        }
        auto *field =
            new NumberField(option.label, option.minimum, option.maximum, option.wholeNumber ? 0 : 6);
        field->setObjectName(method.keyOf(option));
        field->setToolTip(option.summary);
        field->setSingleStep(option.wholeNumber ? 1 : 0.25);
        connect(field, &NumberField::valueChanged, this,
                [this, &method, &option](double value) { setOption(method, option, value); });
        layout->addWidget(field);
        m_optionFields.push_back({&method, &option, field});
    }
    layout->addStretch();
    return page;
}

void MethodPanel::setOption(const Method &method, const OptionSpec &option, double value)
{
    const auto change = [&](Document::State &state) {
        hitlab::setOption(state.project.options, method, option, value);
    };
    m_document.edit(tr("Set %1").arg(option.label), change, Document::Merge::WithSame);
}

void MethodPanel::follow()
{
    const size_t selected = m_evaluator.selectedMethod();
    const Method &method = m_evaluator.method(selected);
    const std::optional<MethodResult> &result = m_evaluator.row(selected).result;
    m_reason->setText(result ? result->outcome.reason : method.summary);
    m_legend->setText(result ? result->outcome.figure.legend : QString());
    m_optionPages->setCurrentIndex(static_cast<int>(selected));
    m_optionPages->setVisible(!method.options.empty());
    for (const OptionField &entry : m_optionFields) {
        const double value = entry.method->valueOf(*entry.option, m_document.project().options);
        if (entry.number)
            entry.number->showValue(value);
        else
            entry.choices->setCurrentIndex(static_cast<int>(value));
    }
    m_picture->update();
}

} // namespace hitlab
