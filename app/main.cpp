#include "app/cli/command_line.h"
#include "app/window/run_editor.h"
#include "core/base/language.h"
#include "core/scripting/script_child.h"
#include "core/scripting/script_messages.h"

#include "app/cli/standard_stream.h"
#include "app/cli/wildcards.h"
#include "app/document/user_folders.h"
#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

/// Gets the arguments from Qt, which asks the system for them. On Windows, `argv` loses characters that are
/// not in the local code page.
QStringList argumentsOf(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().mid(1);
}

/// Removes --language and its value from the arguments, and returns the value. The editor and all commands
/// accept this flag.
QString takeLanguage(QStringList &arguments)
{
    for (qsizetype i = 0; i < arguments.size() && arguments[i] != u"--"; ++i) {
        if (arguments[i].startsWith(u"--language="))
            return arguments.takeAt(i).section(u'=', 1);
        if (arguments[i] == u"--language" && i + 1 < arguments.size()) {
            arguments.removeAt(i);
            return arguments.takeAt(i);
        }
    }
    return {};
}

int runCommand(char *program, const QStringList &arguments, const QString &language)
{
    // Text in pictures and SVG files needs a QGuiApplication, so choose a platform plugin that needs no
    // display. On Windows that is the native plugin, the only one that finds the fonts there.
#ifdef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");

    // Pass Qt only the program's name, so that it does not consume flags such as --style.
    int count = 1;
    const QGuiApplication application(count, &program);

    using hitlab::cli::Stream;
    const std::unique_ptr<QIODevice> out = openStandardStream(Stream::Output);
    const std::unique_ptr<QIODevice> err = openStandardStream(Stream::Error);
    if (const hitlab::Status installed = hitlab::installLanguage(language.isEmpty() ? "en" : language);
        !installed) {
        err->write("hitlab: --language: " + installed.error().message.toUtf8() + '\n');
        return hitlab::cli::exitBadInput;
    }
    return hitlab::cli::run(arguments, *out, *err, isTerminal(Stream::Error));
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc == 2 && qstrcmp(argv[1], hitlab::scriptChildFlag) == 0)
        hitlab::runScriptChild(argv[0]);

    QCoreApplication::setOrganizationName("Hitlab");
    QCoreApplication::setApplicationName("Hitlab");
    QCoreApplication::setApplicationVersion(HITLAB_VERSION);
    hitlab::placeSettings();
    // Silence Qt's warnings about the desktop and from image decoders. They name no file and would clutter
    // stderr.
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
    QStringList arguments = argumentsOf(argc, argv);
    const QString language = takeLanguage(arguments);
    const bool isKnown = language.isEmpty() || hitlab::languageCodes().contains(language);
    if (hitlab::cli::wantsCommandLine(arguments) || !isKnown)
        return runCommand(argv[0], arguments, language);
    QLoggingCategory::setFilterRules({});
    return hitlab::runEditor(argv[0], hitlab::cli::expandWildcards(arguments), language);
}
