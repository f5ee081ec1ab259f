#include "app/cli/command_line.h"
#include "app/window/run_editor.h"

#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

int runCommand(char *program, const QStringList &arguments)
{
    // Text in pictures and in SVG files needs a QGuiApplication, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");

    // Standard error is for our messages. Qt's remarks on the desktop and its decoders' name no file.
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
    // Qt must not take flags such as --style for its own.
    int count = 1;
    const QGuiApplication application(count, &program);

    QFile out;
    QFile err;
    if (!out.open(1, QIODevice::WriteOnly | QIODevice::Unbuffered)
        || !err.open(2, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return hitlab::cli::exitBadInput;
    return hitlab::cli::run(arguments, out, err, isatty(2) != 0);
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName("Hitlab");
    QCoreApplication::setApplicationName("Hitlab");
    QCoreApplication::setApplicationVersion(HITLAB_VERSION);
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    return hitlab::cli::wantsCommandLine(arguments) ? runCommand(argv[0], arguments)
                                                    : hitlab::runEditor(argv[0], arguments);
}
