#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace hitlab {

/// Asks who is working. Nobody is chosen beforehand, so that Enter alone never opens another student's work.
void askForStudent(QWidget &parent, const QStringList &names,
                   const std::function<void(const QString &)> &chosen);

} // namespace hitlab
