#include "core/base/files.h"
#include "core/geometry/affine.h"
#include "tests/support/engine_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QDir>
#include <QJsonArray>
#include <numbers>
#include <thread>

namespace hitlab::test {

/// What Windows' users type and what its files do. Each runs on every system that can show it.
class WindowsHabitsTest : public QObject
{
    Q_OBJECT

private slots:
    void wildcardsStandForTheirFiles()
    {
        const Scratch scratch;
        for (const char *name : {"a/one.png", "a/two [1].png", "a/.hidden.png", "b/three.png", "b/other.bmp"})
            scratch.write(name, solidImage(4, 4));
        const auto namesIn = [&](const QString &pattern) {
            QStringList names;
            for (const QJsonValue frame :
                 runCommand({"fit", QDir::toNativeSeparators(scratch.path(pattern)), "--json"})
                     .json()
                     .value("frames")
                     .toArray())
                names += frame["name"].toString().chopped(4);
            return names;
        };
        QCOMPARE(namesIn("a/*.png"), (QStringList{"one", "two [1]"}));
        QCOMPARE(namesIn("*/t*.png"), (QStringList{"two [1]", "three"}));
        QCOMPARE(namesIn("a/* [?].png"), QStringList{"two [1]"});
        VERIFY_CONTAINS(runCommand({"fit", scratch.path("a/*.gif")}).err, "*.gif: no such file");
    }

    void longAndChinesePathsWorkInTheProgram()
    {
        const Scratch scratch;
        const QString folder = QString("很长的 文件夹" + QString(60, u'x') + u'/').repeated(5);
        const QString art = QDir::toNativeSeparators(scratch.write(folder + "勇者.png", solidImage(4, 4)));
        const QString project = QDir::toNativeSeparators(scratch.path(folder + "游戏.hitlab"));
        QCOMPARE(runProcess(HITLAB_PROGRAM, {"fit", art, "--save", project}).err, QString());
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(project)), "[\"勇者.png\"]");
        const QString output = QDir::toNativeSeparators(scratch.path(folder + "导出"));
        const CommandRun run =
            runProcess(HITLAB_PROGRAM, {"export", project, "--format", "json", "--output", output, "--json"});
        QCOMPARE(run.json()["files"].toArray(), QJsonArray{scratch.path(folder + "导出/勇者.shapes.json")});
        QVERIFY(!run.out.contains(u'\r'));
    }

    void anInputIsNotOverwrittenUnderAnotherCase()
    {
        const Scratch scratch;
        const QString art = scratch.write("Hero.png", solidImage(4, 4));
        const QString mask = scratch.write("HERO.MASK.PNG", solidImage(2, 2));
        if (!QFileInfo::exists(scratch.path("hero.PNG")))
            QSKIP("this file system tells letter case apart");
        const QByteArray before = contentsOf(art) + contentsOf(mask);
        VERIFY_CONTAINS(runCommand({"check", art, art, "--picture", scratch.path("hero.PNG")}).err,
                        "overwrite");
        VERIFY_CONTAINS(
            runCommand({"export", art, mask, "--format", "mask-png", "--output", scratch.path().toUpper()})
                .err,
            "overwrite");
        QCOMPARE(contentsOf(art) + contentsOf(mask), before);
    }

    void aFileThatIsHeldOpenIsSavedOnceItIsFreeOrElseNamed()
    {
#ifndef Q_OS_WIN
        QSKIP("only Windows keeps an open file from being replaced");
#endif
        const Scratch scratch;
        QFile held(scratch.write("a.txt", QByteArray("old")));
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(errorOf(writeFile(held.fileName(), "new")),
                        "a.txt: cannot be replaced; if another program");
        QCOMPARE(contentsOf(held.fileName()), "old");
        {
            const std::jthread scanner([&held] {
                std::this_thread::sleep_for(std::chrono::milliseconds(200));
                held.close();
            });
            VERIFY_OK(writeFile(scratch.path("a.txt"), "new"));
        }
        QCOMPARE(contentsOf(held.fileName()), "new");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"a.txt"});
    }

    void anglesNeedNoMathsLibrary()
    {
        Dice dice(28);
        for (int round = 0; round < 2000; ++round) {
            const Vec2 way{dice.oneIn(8) ? 0 : dice.real(-99, 99), dice.oneIn(8) ? 0 : dice.real(-99, 99)};
            QVERIFY(std::abs(degreesOf(way) - std::atan2(way.y, way.x) * 180 / std::numbers::pi) < 1e-13);
        }
        QVERIFY(degreesOf({-3, 3}) == 135 && degreesOf({-1, -0.0}) == 180 && degreesOf({0, -2}) == -90);
    }
};

HITLAB_SUITE(WindowsHabitsTest)

} // namespace hitlab::test

#include "windows_habits_test.moc"
