#pragma once

#include <QObject>

namespace hitlab {

/// Makes the wheel scroll a panel whose content does not fit. By default, Qt would change the value of
/// whichever field, slider or combo box passes under the pointer.
class WheelGuard final : public QObject
{
public:
    explicit WheelGuard(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace hitlab
