#pragma once

#include <QStringList>

namespace hitlab {

/// Opens the main window with these files, and returns the program's exit code once it is closed.
int runEditor(char *program, const QStringList &files, const QString &language);

} // namespace hitlab
