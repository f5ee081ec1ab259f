#pragma once

#include "app/document/evaluator.h"
#include "app/style/widgets.h"

class QStackedWidget;

namespace hitlab {

/// The selected method: why it answered as it did, its options, and a magnified picture of what it sees.
class MethodPanel : public QWidget
{
    Q_OBJECT

public:
    MethodPanel(Document &document, const Evaluator &evaluator);

private:
    struct OptionField {
        const Method *method = nullptr;
        const OptionSpec *option = nullptr;
        NumberField *field = nullptr;
    };

    QWidget *optionsPageFor(const Method &method);
    void setOption(const Method &method, const OptionSpec &option, double value);
    void follow();

    Document &m_document;
    const Evaluator &m_evaluator;
    PlainLabel *m_reason;
    QStackedWidget *m_optionPages;
    QWidget *m_picture;
    PlainLabel *m_legend;
    std::vector<OptionField> m_optionFields;
};

} // namespace hitlab
