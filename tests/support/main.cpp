// hitlab_tests SUITE [Qt Test arguments]

#include "core/scripting/script_process.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QSettings>
#include <QTemporaryDir>

#include "app/document/user_folders.h"
#include <map>

namespace hitlab::test {
namespace {

constexpr int skippedExitCode = 77;
bool missedSharedFolder = false;

std::map<QString, std::function<std::unique_ptr<QObject>()>> &suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *file, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), std::move(make)).second;
}

QString sharedPath(const QString &relative)
{
    const QString folder = qEnvironmentVariable("HITLAB_SHARED");
    missedSharedFolder = folder.isEmpty();
    return missedSharedFolder ? QString() : folder + '/' + relative;
}

} // namespace hitlab::test

char *hitlab::toString(const IntRect &rect)
{
    return QTest::toString(
        QStringLiteral("[%1, %2, %3, %4]").arg(rect.x).arg(rect.y).arg(rect.width).arg(rect.height));
}

char *hitlab::toString(const Vec2 &point)
{
    return QTest::toString(QStringLiteral("(%1, %2)").arg(point.x, 0, 'g', 17).arg(point.y, 0, 'g', 17));
}

int main(int argc, char *argv[])
{
    using namespace hitlab::test;
    // The user's own display, settings and data stay untouched.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("HITLAB_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    // Qt's file dialog keeps settings of its own.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qunsetenv("QT_QPA_PLATFORMTHEME");
    hitlab::placeSettings();
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    // Without a window, Qt does not ask Windows for its font, and takes a much larger one.
    QApplication::setFont(QFont("DejaVu Sans", 9));
#endif
    // The program's own names, so that the tests find what it autosaves.
    QApplication::setOrganizationName("Hitlab");
    QApplication::setApplicationName("Hitlab");
    hitlab::setScriptProgram(HITLAB_PROGRAM);

    QStringList arguments = QApplication::arguments();
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qInfo("Name one of these suites:");
        for (const auto &[name, make] : suites())
            qInfo("  %s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    if (QTest::qExec(suite->second().get(), arguments) != 0)
        return 1;
    return missedSharedFolder ? skippedExitCode : 0;
}
