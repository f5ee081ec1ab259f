#include "app/window/run_editor.h"

#include "app/cli/command_line.h"
#include "app/window/main_window.h"
#include "core/base/language.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QSettings>

namespace hitlab {
namespace {

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// On macOS, Finder passes files to open as events and not on the command line. These events can arrive at
/// any time.
class EditorApplication final : public QApplication
{
public:
    using QApplication::QApplication;

    std::function<void(const QString &)> openFile;

protected:
    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen || !openFile)
            return QApplication::event(event);
        openFile(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    }
};

} // namespace

int runEditor(char *program, const QStringList &files, const QString &language)
{
    if (!hasDisplay()) {
        const QString message = Tr::tr("hitlab: the editor needs a display, but none was found; 'hitlab "
                                       "--help' lists the commands that run without a display\n");
        std::fputs(qUtf8Printable(message), stderr);
        return cli::exitBadInput;
    }
    int count = 1;
    EditorApplication application(count, &program);
    QApplication::setDesktopFileName("hitlab");
    const QString chosen = language.isEmpty() ? QSettings().value("view/language").toString() : language;
    (void)installLanguage(languageCodes().contains(chosen) ? chosen : systemLanguage());
    MainWindow window;
    window.show();
    window.start(files);
    application.openFile = [&window](const QString &path) { window.openFiles({path}); };
    return QApplication::exec();
}

} // namespace hitlab
