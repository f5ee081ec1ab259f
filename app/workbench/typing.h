#pragma once

#include <QObject>

class QWidget;

namespace hitlab {

/// Commits the text typed into the focused single-line field, as Enter would.
void commitTyping();
bool isTypingField(const QWidget *widget);

/// Keeps a window's fields from holding on to the keyboard. Many panels take no focus, so that one-letter
/// shortcuts go on working; a click on one of those gives the focus to `home`.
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
