#pragma once

#include <QStringList>

class QIODevice;

namespace hitlab::cli {

constexpr int exitFailedCheck = 1;
constexpr int exitBadInput = 2;

/// True if the arguments (without the program's name) are a command, and false if they are files for the
/// editor.
bool wantsCommandLine(const QStringList &arguments);

/// Runs the command that the arguments name, and returns the exit code. Writes its output as UTF-8.
int run(const QStringList &arguments, QIODevice &out, QIODevice &err, bool errIsTerminal = false);

} // namespace hitlab::cli
