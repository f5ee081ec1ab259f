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
    // Restore the focus only if the field is still there: an editor in a list closes when it loses the focus.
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
    // Keep Ctrl+E for Export. Under X11 a text field would take it for "end of line".
    if (event->type() == QEvent::ShortcutOverride)
        return static_cast<QKeyEvent *>(event)->keyCombination()
               == QKeyCombination(Qt::ControlModifier, Qt::Key_E);
    // A click on the menu bar leaves the focus in the field, because the Edit menu acts on that field.
    if (!field->isAncestorOf(target) && !target->isAncestorOf(field)
        && !qobject_cast<const QMenuBar *>(target))
        m_home.setFocus();
    return false;
}

} // namespace hitlab
