#pragma once

#include "app/document/evaluator.h"
#include "app/style/widgets.h"

class QBoxLayout;
class QComboBox;
class QStackedWidget;

namespace hitlab {

/// Shows the selected collision method: the reason for its verdict, its options, and a magnified picture of
/// what it tests.
class MethodPanel : public QWidget
{
    Q_OBJECT

public:
    MethodPanel(Document &document, const Evaluator &evaluator);

    QSize minimumSizeHint() const override;
    /// Returns false, so that word-wrapping the explanation never changes the panel's height.
    bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct OptionField {
        const Method *method = nullptr;
        const OptionSpec *option = nullptr;
        /// The option's editor is either `number` or `choices`. The other pointer is null.
        NumberField *number = nullptr;
        QComboBox *choices = nullptr;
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
    /// The layout that holds the explanation and the picture.
    QBoxLayout *m_explanation;

    std::vector<OptionField> m_optionFields;
};

} // namespace hitlab
