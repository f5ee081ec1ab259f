#pragma once

#include <QObject>

class QWidget;

namespace hitlab {

/// Commits the text typed into the focused single-line field, as Enter would.
void commitTyping();
bool isTypingField(const QWidget *widget);

/// Takes the keyboard focus away from a text field when the user clicks outside it. Qt alone would leave the
/// focus in the field after a click on a panel that never accepts the focus, and one-letter shortcuts would
/// then be typed as text. After such a click, this class moves the focus to the widget `home`.
class FieldFocusGuard final : public QObject
{
public:
    explicit FieldFocusGuard(QWidget &home);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_home;
};

} // namespace hitlab
