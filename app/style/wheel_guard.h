#pragma once

#include <QObject>

namespace hitlab {

/// In a panel that has more than fits, the wheel scrolls the panel. Qt would give it to whichever field,
/// slider or list of choices passes under the pointer, and change that value.
class WheelGuard final : public QObject
{
public:
    explicit WheelGuard(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace hitlab
