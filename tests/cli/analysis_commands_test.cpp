#include "core/analysis/checks.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace hitlab::test {

class AnalysisCommandsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    const QString m_version2 = HITLAB_SOURCE_DIR "/tests/data/version-2/scene.hitlab";

    QString copyOfVersion2(const QString &from = {}, const QString &to = {}) const
    {
        const QDir folder = QFileInfo(m_version2).dir();
        for (const char *name : {"hero.pbm", "wall.pbm"})
            m_scratch->write(name, contentsOf(folder.filePath(name)));
        return m_scratch->write("scene.hitlab",
                                from.isEmpty() ? contentsOf(m_version2)
                                               : contentsOf(m_version2).replace(quoted(from), quoted(to)));
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void mapCountsOffsetsAndPointsAtTheWorst()
    {
        const QString dot = m_scratch->write("dot.png", solidImage(1, 1));
        const QString framed = m_scratch->write("framed.png", imageOf({"...", ".#.", "..."}));
        const CommandRun run = runCommand(
            {"map", framed, dot, "--b", "x=40,y=7", "--json", "--picture", m_scratch->path("map.png")});
        const QJsonObject worst{{"position", QJsonArray{-2, -2}}, {"pixels", std::sqrt(8)}};
        QCOMPARE(run.json(), (QJsonObject{{"method", "hit-test-object"},
                                          {"colliding", 1},
                                          {"falseHits", 24},
                                          {"falseMisses", 0},
                                          {"worstFalseHit", worst},
                                          {"worstFalseMiss", QJsonValue()}}));
        QVERIFY(QImage(m_scratch->path("map.png")).width() > 200);
        VERIFY_CONTAINS(runCommand({"map", framed, dot}).out, "--b x=-2,y=-2");
        VERIFY_CONTAINS(runCommand({"map", framed, dot, "--method", "hitboxes"}).err, "framed has no hitbox");
        QCOMPARE(runCommand({"map", framed, dot, "--picture", dot}).exitCode, 2);
        QCOMPARE(runCommand({"map", m_version2 + "#hero", m_version2 + "#wall", "--json"}).json()["method"],
                 "hitboxes");
    }

    void sweepReportsFieldCase21()
    {
        const QStringList command{"sweep",
                                  m_scratch->write("wall.png", solidImage(1, 9)),
                                  m_scratch->write("bullet.png", solidImage(2, 1)),
                                  "--a",
                                  "x=10",
                                  "--b",
                                  "x=1"};
        const QJsonObject json =
            runCommand(command + QStringList{"--to", "21,0", "--step", "20", "--json"}).json();
        QCOMPARE(json["firstContact"], 0.425);
        QCOMPARE(json["steppedHit"], false);
        QCOMPARE(json["safeStep"], 2);
        QCOMPARE(runCommand(command + QStringList{"--to", "-9,0", "--json"}).json()["safeStep"],
                 QJsonValue());
        for (const char *bad :
             {"--to 5", "--to 1,2,3", "--to 2e6,0", "--to 1,1 --step 0", "--to 1,1 --step nan", "--step 2"}) {
            const CommandRun run = runCommand(command + QString(bad).split(u' '));
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, QString(bad).startsWith("--to 1,1") ? "--step" : "--to");
        }
    }

    void reachListsTheGridAndTheFlags()
    {
        const QString strip = m_scratch->write("strip.png", imageOf({"#..#"}));
        const CommandRun run = runCommand({"reach", strip, strip, "--grid", "2x1", "--json"});
        QCOMPARE(run.json()["pixels"].toArray(), (QJsonArray{QJsonArray{1, 0}, QJsonArray{0, 1}}));
        QCOMPARE(run.json()["strikes"].toArray(), (QJsonArray{QJsonArray{"", ""}, QJsonArray{"", ""}}));
        QCOMPARE(run.json().value("a")["flags"][1]["problem"], "no-hitbox");
        VERIFY_CONTAINS(runCommand({"reach", strip, strip, "--tag-a", "run"}).err, "--tag-a run");
    }

    void aVersion2FileOpensWholeAndItsChecksPass()
    {
        const Result<OpenedProject> opened = openProject(m_version2);
        VERIFY_OK(opened);
        const QDir folder = QFileInfo(m_version2).dir();
        const Scene migrated = projectFromText(*projectToText(opened->scene, folder), folder)->scene();
        QCOMPARE(describe(migrated), describe(*readProject(m_version2)));
        QCOMPARE(migrated.project.exports.size(), 2);
        const CommandRun run = runCommand({"verify", m_version2});
        QCOMPARE(run.out, "pass  the gap <is> a miss\npass  the tip hits\npass  covered\npass  fair\n");
        QCOMPARE(run.exitCode, 0);
        for (const CheckedSprite &checked : opened->scene.project.checks.first().sprites)
            QVERIFY(pinSprite(opened->scene, spriteOfCheck(opened->scene.project, checked)->sprite)
                    == checked);
    }

    void changedArtFailsAndSaysWhatChanged()
    {
        const QString path = copyOfVersion2();
        m_scratch->write("hero.pbm", QByteArray("P1\n4 2\n1 1 1 1\n1 1 0 0\n"));
        const CommandRun run = runCommand({"verify", path, "--json", "--junit", m_scratch->path("out.xml")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "3 of 4 checks failed");
        const QJsonArray checks = run.json()["checks"].toArray();
        QCOMPARE(checks[1]["passed"], true);
        VERIFY_CONTAINS(checks[0]["reason"].toString(), "Expected \"Exact pixels: miss\"");
        VERIFY_CONTAINS(checks[0]["reason"].toString(), "the art of hero went from 4 to 6 solid pixels");
        VERIFY_CONTAINS(checks[2]["reason"].toString(), "It is 33.33%");

        QStringList events;
        for (QXmlStreamReader xml(contentsOf(m_scratch->path("out.xml"))); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                events +=
                    (xml.name().toString() + u' ' + xml.attributes().value("name").toString()).trimmed();
            QVERIFY(!xml.hasError());
        }
        QCOMPARE(events.mid(0, 6),
                 (QStringList{"testsuites scene", "testsuite scene", "testcase the gap <is> a miss",
                              "failure", "testcase the tip hits", "testcase covered"}));
    }

    void whatIsGoneFailsItsChecks()
    {
        VERIFY_CONTAINS(runCommand({"verify", copyOfVersion2("'name': 'tip'", "'name': 'blade'")}).out,
                        "hero has no such hitbox");
        const QString path = copyOfVersion2();
        QFile::remove(m_scratch->path("wall.pbm"));
        const CommandRun run = runCommand({"verify", path});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.out, "wall.pbm: no such file");
        QCOMPARE(runCommand({"verify", path, "--junit", path}).exitCode, 2);
    }

    void aBrokenCheckOrTargetIsRefused_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *from, const char *to, const char *cause) {
            QTest::newRow(to) << from << to << cause;
        };
        row("'method': 'exact'", "'method': 'magic'", "no method 'magic'");
        row("'verdict': 'miss'", "'verdict': 'maybe'", "check 'the gap <is> a miss'");
        row("'kind': 'body', 'of': 'a'", "'kind': 'body', 'of': 'b'", "check 'covered'");
        row("'name': 'fair'", "'name': 'covered'", "used twice");
        row("'format': 'box2d'", "'format': 'box3d'", "no format 'box3d'");
        row("'pixelsPerMeter': 16", "'pixelsPerMeter': 0", "pixelsPerMeter");
        row("'verdict': 'miss'", "'verdict': 'miss', 'worstFalseHit': 0", "several claims");
        row("'verdict': 'miss'", "'verdict': 'miss', 'hitbox': 'tip'",
            "only with a verdict of the method hitboxes");
    }

    void aBrokenCheckOrTargetIsRefused()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const CommandRun run = runCommand({"verify", copyOfVersion2(from, to)});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, cause);
    }
};

HITLAB_SUITE(AnalysisCommandsTest)

} // namespace hitlab::test

#include "analysis_commands_test.moc"
