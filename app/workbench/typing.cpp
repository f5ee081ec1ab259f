#include "app/workbench/typing.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>

namespace hitlab {

bool isTypingField(const QWidget *widget)
{
    return qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QAbstractSpinBox *>(widget);
}

void commitTyping()
{
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!isTypingField(field))
        return;
    field->clearFocus();
    // An editor in a list closes when it loses the focus.
    if (field && field->isVisible())
        field->setFocus();
}

FieldFocusGuard::FieldFocusGuard(QWidget &home) : QObject(&home), m_home(home)
{
    qApp->installEventFilter(this);
}

bool FieldFocusGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *target = qobject_cast<QWidget *>(watched);
    const QWidget *field = QApplication::focusWidget();
    if (!target || target->window() != m_home.window() || !isTypingField(field)
        || field->window() != m_home.window())
        return false;
    // Under X11 a field would take Export's key for "end of line".
    if (event->type() == QEvent::ShortcutOverride)
        return static_cast<QKeyEvent *>(event)->keyCombination()
               == QKeyCombination(Qt::ControlModifier, Qt::Key_E);
    // The Edit menu acts on the field.
    if (!field->isAncestorOf(target) && !target->isAncestorOf(field)
        && !qobject_cast<const QMenuBar *>(target))
        m_home.setFocus();
    return false;
}

} // namespace hitlab
