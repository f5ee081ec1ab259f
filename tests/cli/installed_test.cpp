#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>

namespace hitlab::test {

/// Installs this build into a scratch folder, and uses it from there.
class InstalledTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    /// Its output, which starts with FAILED unless it succeeds.
    QString run(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(m_scratch.path());
        process.start(program, arguments);
        const bool succeeded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit
                               && process.exitCode() == 0;
        return (succeeded ? "" : "FAILED: ") + process.readAll();
    }

    static QByteArray exampleIn(const QString &language)
    {
        const QString page = contentsOf(HITLAB_SOURCE_DIR "/resources/docs/library.md");
        return page.section("```" + language + '\n', 1).section("```", 0, 0).toUtf8();
    }

    QString configure(const QString &folder, const QByteArray &cmakeLists) const
    {
        m_scratch.write(folder + "/CMakeLists.txt", cmakeLists);
        m_scratch.write(folder + "/main.cpp", exampleIn("cpp"));
        return run(HITLAB_CMAKE,
                   {"-S", folder, "-B", folder + "/build", "-GNinja",
                    QString("-DCMAKE_CXX_COMPILER=") + HITLAB_COMPILER, QString("-DQt6_DIR=") + HITLAB_QT_DIR,
                    "-DCMAKE_PREFIX_PATH=" + m_scratch.path("prefix")});
    }

private slots:
    void initTestCase()
    {
        VERIFY_CONTAINS(
            run(HITLAB_CMAKE, {"--install", HITLAB_BUILD_DIR, "--prefix", m_scratch.path("prefix")}),
            "bin/hitlab");
    }

    void theProgramCarriesItsLessonsAndDesktopFiles()
    {
        const QString verified =
            run(m_scratch.path("prefix/bin/hitlab"), {"verify", ":/lessons/boxes.hitlab"});
        QVERIFY2(!verified.startsWith("FAILED") && verified.contains("pass"), qPrintable(verified));
        for (const QString file : {"applications/hitlab.desktop", "mime/packages/hitlab.xml",
                                   "icons/hicolor/scalable/apps/hitlab.svg", "doc/hitlab/notices.md"})
            QVERIFY2(QFileInfo::exists(m_scratch.path("prefix/share/" + file)), qPrintable(file));
    }

    void theManualsExampleBuildsAndAgreesWithTheCommand()
    {
        const QString configured = configure("found", exampleIn("cmake"));
        VERIFY_CONTAINS(configured, "Build files have been written");
        const QString built = run(HITLAB_CMAKE, {"--build", "found/build"});
        QVERIFY2(!built.startsWith("FAILED"), qPrintable(built));

        for (const QString name : {"ship.png", "sword.png"})
            m_scratch.write(name, contentsOf(HITLAB_SOURCE_DIR "/resources/samples/" + name));
        const int pixels = runCommand({"check", m_scratch.path("ship.png"), m_scratch.path("sword.png"),
                                       "--b", "x=30,angle=45", "--json"})
                               .json()["pixels"]
                               .toInt();
        QVERIFY(pixels > 0);
        const QString output = run(m_scratch.path("found/build/game"), {});
        QVERIFY2(output.startsWith(QString("%1 pixels collide").arg(pixels)), qPrintable(output));
    }

    /// Compiling the core once more would take minutes, so this stops at the example's own object file.
    void aSubdirectoryGivesTheSameTargetAndNoEditor()
    {
        const QString configured = configure(
            "added", exampleIn("cmake").replace("find_package(hitlab REQUIRED)",
                                                "add_subdirectory(\"" HITLAB_SOURCE_DIR "\" hitlab)"));
        VERIFY_CONTAINS(configured, "Build files have been written");
        const QString compiled =
            run(HITLAB_CMAKE, {"--build", "added/build", "--target", "CMakeFiles/game.dir/main.cpp.o"});
        QVERIFY2(!compiled.startsWith("FAILED"), qPrintable(compiled));
        QVERIFY(!QFileInfo::exists(m_scratch.path("added/build/hitlab/app")));
    }
};

HITLAB_SUITE(InstalledTest)

} // namespace hitlab::test

#include "installed_test.moc"
