#include "app/style/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

namespace hitlab {

WheelGuard::WheelGuard(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool WheelGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Wheel && event->type() != QEvent::Polish)
        return false;
    if (!qobject_cast<QAbstractSpinBox *>(watched) && !qobject_cast<QSlider *>(watched)
        && !qobject_cast<QComboBox *>(watched))
        return false;
    auto *control = static_cast<QWidget *>(watched);
    if (event->type() == QEvent::Polish) {
        if (control->focusPolicy() == Qt::WheelFocus)
            control->setFocusPolicy(Qt::StrongFocus);
        return false;
    }
    for (QWidget *around = control; !around->isWindow(); around = around->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(around);
            area && area->verticalScrollBar()->maximum() > 0) {
            QApplication::sendEvent(area->verticalScrollBar(), event);
            event->accept();
            return true;
        }
    }
    return false;
}

} // namespace hitlab
