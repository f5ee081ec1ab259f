#include "core/base/inks.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace hitlab::test {

class CommandsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    const QString m_square = m_scratch.write("square.png", solidImage(8, 8));
    const QString m_hook = m_scratch.write("hook.png", imageOf({"###.", "#+.."}));

    static QStringList valuesOf(const QJsonValue &objects, const char *key)
    {
        QStringList values;
        for (const QJsonValue object : objects.toArray())
            values.append(object[key].toString());
        return values;
    }

    static CommandRun runProgram(const QStringList &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(HITLAB_PROGRAM, arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void checkReportsTheContactAndEveryMethod()
    {
        const CommandRun run = runCommand({"check", m_square, m_square, "--b", "x=7,y=-2", "--json"});
        QCOMPARE(run.exitCode, 0);
        const QJsonObject json = run.json();
        QCOMPARE(json["hit"], true);
        QCOMPARE(json["pixels"], 6);
        QCOMPARE(json["overlap"], (QJsonArray{3, -4, 1, 6}));
        QCOMPARE(json["contact"], (QJsonArray{3, -4, 1, 6}));
        QCOMPARE(valuesOf(json["methods"], "id").join(' '),
                 "exact blocks hit-test-object xna xna-transformed bitmap-hit-test "
                 "color-bounds tink aone tight-box circle oriented-box hull hitboxes "
                 "pygame-rect pygame-mask scratch gamemaker phaser-arcade godot");
        const QJsonValue blend = json["methods"][6];
        QCOMPARE(blend["verdict"], "miss");
        QCOMPARE(blend["agrees"], false);
        QCOMPARE(blend["work"], 17 * 12);
        QVERIFY(blend["microseconds"].isDouble());
        VERIFY_CONTAINS(blend["reason"].toString(), "one column");
        QCOMPARE(json["methods"][12]["normal"], (QJsonArray{1, 0}));
        QCOMPARE(json["methods"][13]["verdict"], "n/a");
        VERIFY_CONTAINS(runCommand({"check", m_square, m_square, "--b", "x=7"}).out, "FALSE MISS");
    }

    void aMissIsNoFailure()
    {
        const CommandRun run = runCommand({"check", m_square, m_square, "--b=x=80", "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.json()["hit"], false);
        QVERIFY(run.json()["overlap"].isNull() && run.json()["contact"].isNull());
    }

    void checkTakesMethodsAndOptions()
    {
        const QStringList corner{"check",    m_square, m_square,   "--b", "x=7,y=7",
                                 "--method", "tink",   "--method", "xna", "--json"};
        QCOMPARE(valuesOf(runCommand(corner).json()["methods"], "verdict"), (QStringList{"miss", "hit"}));
        QCOMPARE(valuesOf(runCommand(corner + QStringList{"--set", "tink.accuracy=2"}).json()["methods"],
                          "verdict"),
                 (QStringList{"hit", "hit"}));
    }

    void checkWritesAMaskAndAPicture()
    {
        const QString mask = m_scratch.path("both.png");
        const QString picture = m_scratch.path("picture.png");
        QCOMPARE(runCommand({"check", m_square, m_hook, "--b", "x=-3", "--mask", mask, "--picture", picture})
                     .exitCode,
                 0);
        QCOMPARE(rowsOf(QImage(mask)), (QStringList{"##.", "#.."}));
        QCOMPARE(QImage(mask).pixel(0, 0), 0xFFFFFFFF);
        // At 32x with a margin of 32 px, in the middle of world pixel (-4, -1).
        const QColor highlight = QImage(picture).pixelColor(32 + 48, 32 + 112);
        QVERIFY(std::abs(highlight.hue() - QColor(inks::colliding).hue()) < 10);
    }

    void methodsListsTheOptions()
    {
        const QJsonValue methods = runCommand({"methods", "--json"}).json()["methods"];
        QCOMPARE(methods.toArray().size(), 20);
        QVERIFY(!valuesOf(methods, "name").contains("") && !valuesOf(methods, "summary").contains(""));
        QCOMPARE(valuesOf(methods[5]["options"], "id"), (QStringList{"threshold-a", "threshold-b"}));
        QCOMPARE(methods[8]["options"][0]["default"], 20);
    }

    void infoFollowsTheThreshold()
    {
        const QJsonObject frame = runCommand({"info", m_hook, "--json"}).json().value("frames")[0].toObject();
        QCOMPARE(frame, (QJsonObject{{"name", "hook.png"},
                                     {"width", 4},
                                     {"height", 2},
                                     {"pivot", QJsonArray{2, 1}},
                                     {"solid", 5},
                                     {"box", QJsonArray{0, 0, 3, 2}},
                                     {"duration", 0}}));
        QCOMPARE(
            runCommand({"info", m_hook, "--threshold", "129", "--json"}).json().value("frames")[0]["solid"],
            4);
    }

    void exportWritesTheMaskAsPosed_data()
    {
        QTest::addColumn<QString>("pose");
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("plain") << "" << QStringList{"###.", "##.."};
        QTest::newRow("turned") << "angle=90" << QStringList{"##", "##", ".#", ".."};
        QTest::newRow("flipped") << "flip=hv,x=-40" << QStringList{"..##", ".###"};
        QTest::newRow("scaled") << "scale-y=1,scale=2" << QStringList{"######..", "####...."};
        QTest::newRow("pivot") << "pivot-x=0.25" << QStringList{".###.", ".##.."};
    }

    void exportWritesTheMaskAsPosed()
    {
        QFETCH(const QString, pose);
        QFETCH(const QStringList, rows);
        QStringList arguments{
            "export", m_hook, "--format", "mask-png", "--output", m_scratch.path("out/deep"), "--json"};
        if (!pose.isEmpty())
            arguments += {"--pose", pose};
        const QString file = m_scratch.path("out/deep/hook.mask.png");
        QCOMPARE(runCommand(arguments).json(),
                 (QJsonObject{{"files", QJsonArray{file}}, {"warnings", QJsonArray{}}}));
        QCOMPARE(rowsOf(QImage(file), 255), rows);
        QCOMPARE(rowsOf(QImage(file), 1), rows);
    }

    void exportOverwritesNeitherAnInputNorItsOwnFiles()
    {
        const Scratch folder;
        const QStringList flags{"--format", "mask-png", "--output", folder.path(), "--json"};
        const CommandRun clash =
            runCommand(QStringList{"export", m_hook, folder.write("b/Hook.png", solidImage(1, 1))} + flags);
        QCOMPARE(clash.json()["files"].toArray(),
                 (QJsonArray{folder.path("hook.mask.png"), folder.path("Hook_2.mask.png")}));

        const QByteArray art = encoded(imageOf({"+"}));
        const CommandRun onInput =
            runCommand(QStringList{"export", m_hook, folder.write("hook.mask.png", art)} + flags);
        QCOMPARE(onInput.exitCode, 2);
        QCOMPARE(contentsOf(folder.path("hook.mask.png")), art);
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto check = [&](const QString &flags, const char *cause) {
            QTest::newRow(qPrintable(flags))
                << QStringList{"check", m_square, m_square} + flags.split(' ') << cause;
        };
        check("--bogus", "--bogus");
        check("--b", "--b");
        check("--b x=1 --b x=2", "--b is given more than once");
        check("--b x=one", "--b x=one: x: 'one' is not a finite number");
        check("--b x=nan", "finite");
        check("--b angle=inf", "finite");
        check("--b z=1", "'z=1'");
        check("--b x=1,5", "'5'");
        check("--b flip=x", "flip is h, v");
        check("--a x=1000001", "1,000,000");
        check("--a pivot-y=1e300", "pivot");
        check("--a scale=65", "1/64 to 64");
        check("--a scale-x=-1", "flip it");
        check("--a frame=1", "from 0 to 0");
        check("--a frame-name=run", "no frame named 'run'");
        check("--method nope", "no method 'nope'");
        check("--set tink.accuracy=0", "tink.accuracy");
        check("--set aone.tile=2.5", "whole number");
        check("--set tink.speed=1", "no option 'tink.speed'");
        check("--set tink", "ID.OPTION=V");
        check("--threshold 0", "--threshold");
        check("--threshold 256", "1 to 255");
        QTest::newRow("over an input")
            << QStringList{"check", m_square, m_hook, "--mask", m_hook} << "overwrite an input";
        QTest::newRow("unwritable") << QStringList{"check", m_square, m_hook, "--picture",
                                                   m_square + "/p.png"}
                                    << "p.png: cannot be written";
        QTest::newRow("posed box") << QStringList{"check", m_scratch.write("long.png", solidImage(600, 1)),
                                                  m_hook, "--a", "scale=64"}
                                   << "32,768";
        QTest::newRow("one input") << QStringList{"check", m_square} << "takes A B";
        QTest::newRow("missing") << QStringList{"info", "gone.png"} << "gone.png: no such file";
        QTest::newRow("no format") << QStringList{"export", m_square, "--output", "x"} << "--format";
        QTest::newRow("bad format") << QStringList{"export", m_square, "--output", "x", "--format", "gif"}
                                    << "no format 'gif'";
        QTest::newRow("mistyped") << QStringList{"chekc", m_square} << "no command or file 'chekc'";
        QTest::newRow("editor flag") << QStringList{m_square, "--json"} << "--json";
    }

    void badUsageNamesItsCause()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const CommandRun run = runCommand(arguments);
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, cause);
    }

    void theProgramRunsCommandsWithoutADisplay()
    {
        const CommandRun check =
            runProgram({"check", m_square, m_hook, "--json", "--picture", m_scratch.path("p.png")});
        QCOMPARE(check.err, "");
        QCOMPARE(check.json()["pixels"], 5);
        QCOMPARE(runProgram({"--version"}).out, "hitlab " HITLAB_VERSION "\n");
        VERIFY_CONTAINS(runProgram({"--help"}).out, "check A B");
        VERIFY_CONTAINS(runProgram({"check", "--help"}).out, "--method ID");
        QCOMPARE(runProgram({"--bogus"}).exitCode, 2);
#ifdef Q_OS_LINUX
        VERIFY_CONTAINS(runProgram({m_square}).err, "needs a display");
#endif
    }
};

HITLAB_SUITE(CommandsTest)

} // namespace hitlab::test

#include "commands_test.moc"
