#pragma once

#include <QObject>

class QWidget;

namespace hitlab {

/// Commits the text typed into the focused single-line field, as Enter would.
void commitTyping();
bool isTypingField(const QWidget *widget);

/// Takes the keyboard focus away from a text field when the user clicks outside it. Many panels refuse the
/// focus, so that one-letter shortcuts keep working. A click on such a panel gives the focus to the widget
/// `home` instead.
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
