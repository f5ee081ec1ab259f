#pragma once

#include "app/style/theme.h"

#include <QDoubleSpinBox>
#include <QLabel>

class QToolButton;

namespace hitlab {

/// A label that never takes its text for markup, in a colour that follows the palette.
class PlainLabel : public QLabel
{
public:
    /// What the label does when its text is too long. Vanish hides the text, for hints that are useless when
    /// cut short.
    enum class Overflow { Widen, Wrap, Elide, Vanish };

    explicit PlainLabel(Overflow overflow = Overflow::Widen, Tone tone = Tone::Plain,
                        const QString &text = {});

    void setTone(Tone tone);
    void setBold(double sizeFactor = 1);
    /// Always takes this much height, so that what is under it stays put when the text changes.
    void reserveLines(int count);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Overflow m_overflow;
    Tone m_tone;
};

/// A spin box that shows no trailing zeros and reports a value when it is entered, not on each key.
class NumberField : public QDoubleSpinBox
{
    Q_OBJECT

public:
    NumberField(const QString &name, double minimum, double maximum, int decimals);

    /// Shows a value without reporting it.
    void showValue(double value);
    /// Empties the field, for a value that does not apply.
    void showNothing();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// Enter has been pressed, whether or not the value has changed.
    void entered();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    QString textFromValue(double value) const override;
};

/// A button with an icon. `iconName` is also its object name; `name` is for the tool tip and screen readers.
QToolButton *newIconButton(const QString &iconName, const QString &name);

/// Makes a window this large, or as large as its screen allows.
void resizeWithinScreen(QWidget &window, QSize wanted);

/// Escapes text for a tool tip, which would otherwise render anything that looks like HTML.
QString plainToolTip(const QString &text);
/// Escapes "&", which a menu or a button would take for a mnemonic.
QString plainMenuText(QString text);

} // namespace hitlab
