#include "app/style/widgets.h"

#include "app/style/icons.h"

#include <QEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

namespace hitlab {

PlainLabel::PlainLabel(Overflow overflow, Tone tone, const QString &text) : m_overflow(overflow), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(overflow == Overflow::Wrap);
    if (overflow != Overflow::Widen) {
        QSizePolicy policy = sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        setSizePolicy(policy);
    }
}

void PlainLabel::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void PlainLabel::setBold(double sizeFactor)
{
    QFont bold = font();
    bold.setBold(true);
    if (bold.pointSizeF() > 0)
        bold.setPointSizeF(bold.pointSizeF() * sizeFactor);
    setFont(bold);
}

void PlainLabel::reserveLines(int count)
{
    setMinimumHeight(count * fontMetrics().lineSpacing() + 2);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
}

/// A label that elides or hides overlong text is always one line high, so its text is not measured. That
/// saves time during a drag, when labels change often.
QSize PlainLabel::sizeHint() const
{
    return m_overflow == Overflow::Elide || m_overflow == Overflow::Vanish
               ? QSize(0, fontMetrics().height()).grownBy(contentsMargins())
               : QLabel::sizeHint();
}

QSize PlainLabel::minimumSizeHint() const
{
    return m_overflow == Overflow::Elide || m_overflow == Overflow::Vanish ? sizeHint()
                                                                           : QLabel::minimumSizeHint();
}

void PlainLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(toneColor(m_tone, palette()));
    const QRect area = contentsRect();
    if (m_overflow == Overflow::Vanish && fontMetrics().horizontalAdvance(text()) > area.width())
        return;
    const bool elide = m_overflow == Overflow::Elide;
    painter.drawText(area, alignment().toInt() | (wordWrap() ? Qt::TextWordWrap : Qt::TextSingleLine),
                     elide ? fontMetrics().elidedText(text(), m_elideMode, area.width()) : text());
}

LabelHolder::LabelHolder(PlainLabel *label)
    : m_label(label), m_hint(label->sizeHint().expandedTo(label->minimumSize()))
{
    label->setParent(this);
    setSizePolicy(label->sizePolicy());
}

bool LabelHolder::event(QEvent *event)
{
    if (event->type() == QEvent::Resize)
        m_label->setGeometry(rect());
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        const QSize hint = m_label->sizeHint().expandedTo(m_label->minimumSize());
        if (std::exchange(m_hint, hint) != hint)
            updateGeometry();
    }
    return QWidget::event(event);
}

NumberField::NumberField(const QString &name, double minimum, double maximum, int decimals)
{
    setAccessibleName(name);
    setToolTip(name);
    setDecimals(decimals);
    setRange(minimum, maximum);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
}

void NumberField::showValue(double value)
{
    // Do nothing if the value is unchanged, because setValue() would erase what the user is typing.
    const bool isSame = value == this->value() || textFromValue(value) == textFromValue(this->value());
    if (isSame && (hasFocus() || !text().isEmpty()))
        return;
    const QSignalBlocker blocker(this);
    setValue(value);
}

void NumberField::showNothing()
{
    const QSignalBlocker blocker(this);
    clear();
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    QDoubleSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit entered();
}

bool NumberField::event(QEvent *event)
{
    // Let the Undo and Redo keys act on the document, not on the field's text.
    const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
               ? false
               : QDoubleSpinBox::event(event);
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-000.0") + 24, QDoubleSpinBox::sizeHint().height()};
}

QString NumberField::textFromValue(double value) const
{
    QString text = QDoubleSpinBox::textFromValue(value);
    const QString point = locale().decimalPoint();
    while (text.contains(point) && (text.endsWith(locale().zeroDigit()) || text.endsWith(point)))
        text.chop(1);
    return text;
}

QToolButton *newIconButton(const QString &iconName, const QString &name)
{
    auto *button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

void resizeWithinScreen(QWidget &window, QSize wanted)
{
    constexpr QSize windowFrame(8, 40);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - windowFrame));
}

QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped().replace(u'\n', QLatin1String("<br>")) + "</qt>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', QLatin1String("&&"));
}

} // namespace hitlab
