#pragma once

#include "tests/support/scratch.h"

namespace hitlab::test {

/// The exit code is -1 after a crash, or after two minutes.
CommandRun runProcess(const QString &program, const QStringList &arguments,
                      const QStringList &variables = {});
/// The first line of the output that is a JSON object. Whatever went to standard error is logged.
QJsonObject answerOf(const CommandRun &run);

/// The path of a file in tests/engines.
QString probePath(const QString &name);
/// Copies the first block of code in this language under a heading of the manual's engines.md, and returns
/// the copy's path.
QString writeSnippet(const Scratch &scratch, const QString &name, const QString &heading,
                     const QString &language);

/// Makes `folder` a Godot 4 project that runs a probe of tests/engines/godot4. The exit code is 77 without
/// Godot.
CommandRun runGodot4(const Scratch &scratch, const QString &folder, const QString &probe);
/// Skips the test without Godot, and fails it on any error that Godot prints.
#define VERIFY_GODOT4_RAN(run)                                                                               \
    if ((run).exitCode == 77)                                                                                \
        QSKIP("HITLAB_GODOT4 names no program that runs");                                                   \
    QCOMPARE((run).err, QString())

} // namespace hitlab::test
