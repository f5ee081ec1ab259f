#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace hitlab {

/// Asks for the student's name. No name is preselected, so that pressing Enter alone never opens another
/// student's work.
void askForStudent(QWidget &parent, const QStringList &names,
                   const std::function<void(const QString &)> &chosen);

} // namespace hitlab
