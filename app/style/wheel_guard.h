#pragma once

#include <QObject>

namespace hitlab {

/// Makes the mouse wheel scroll a panel that is too tall for its space. By default, Qt would instead change
/// the value of whichever field, slider or combo box passes under the pointer.
class WheelGuard final : public QObject
{
public:
    explicit WheelGuard(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace hitlab
