#pragma once

#include "app/style/theme.h"

#include <QDoubleSpinBox>
#include <QLabel>

class QToolButton;

namespace hitlab {

/// A label that always shows its text as plain text, never as HTML. Its colour adapts to the palette.
class PlainLabel : public QLabel
{
public:
    /// What the label does when its text is too long. Vanish hides the text, for hints that are useless when
    /// cut short.
    enum class Overflow { Widen, Wrap, Elide, Vanish };

    explicit PlainLabel(Overflow overflow = Overflow::Widen, Tone tone = Tone::Plain,
                        const QString &text = {});

    void setTone(Tone tone);
    /// Where Overflow::Elide shortens the text. The default is its end.
    void setElideMode(Qt::TextElideMode mode) { m_elideMode = mode; }
    void setBold(double sizeFactor = 1);
    /// Reserves the height of `count` lines, so that the widgets below do not move when the text changes.
    void reserveLines(int count);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Overflow m_overflow;
    Qt::TextElideMode m_elideMode = Qt::ElideRight;
    Tone m_tone;
};

/// Holds a one-line label whose text changes during a drag. Qt would lay out the whole window again after
/// each change; the holder allows that only when the label needs another size.
class LabelHolder final : public QWidget
{
public:
    explicit LabelHolder(PlainLabel *label);

    QSize sizeHint() const override { return m_hint; }
    QSize minimumSizeHint() const override { return m_hint; }

protected:
    bool event(QEvent *event) override;

private:
    PlainLabel *m_label;
    QSize m_hint;
};

/// A spin box that shows no trailing zeros. It reports a value once the value is committed, and not on each
/// keystroke.
class NumberField : public QDoubleSpinBox
{
    Q_OBJECT

public:
    NumberField(const QString &name, double minimum, double maximum, int decimals);

    /// Shows a value without emitting a change signal.
    void showValue(double value);
    /// Empties the field, for a value that does not apply.
    void showNothing();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// Emitted when Enter is pressed, whether or not the value has changed.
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
