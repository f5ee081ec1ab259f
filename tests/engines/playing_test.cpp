#include "core/export/flat_asset.h"
#include "core/project/project_file.h"
#include "tests/support/engine_runs.h"
#include "tests/support/props.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// Plays our exports in the real engines. A drop lets the crate of saveProps() fall from y = 0 on a floor at
/// y = 80; the probe answers with what the engine says of the crate, whether it bounced, and where it came to
/// rest.
class PlayingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QString m_project;

    /// The first file of the export.
    QString exported(const QString &input, const QString &format, const QStringList &flags = {},
                     const QString &folder = "game") const
    {
        const CommandRun run = runCommand(
            QStringList{"export", input, "--format", format, "--output", m_scratch->path(folder), "--json"}
            + flags);
        return run.json().value("files")[0].toString(run.err);
    }
    QString crate(const QString &format, const QStringList &flags = {}) const
    {
        return exported(m_project + "#crate", format, flags);
    }
    QString floor(const QString &format, const QStringList &flags = {}) const
    {
        return exported(m_project + "#floor", format, flags);
    }

    /// `lacking` are the facts that the engine does not have.
    static void compareDrop(const QJsonObject &answer, const QStringList &lacking = {})
    {
        const QMap<QString, double> facts{{"friction", 0.75}, {"restitution", 0.5}, {"mass", 400},
                                          {"category", 2},    {"mask", 3},          {"group", -3},
                                          {"sensors", 1}};
        const QByteArray text = QJsonDocument(answer).toJson(QJsonDocument::Compact);
        for (const auto &[name, value] : facts.asKeyValueRange())
            QVERIFY2(lacking.contains(name) || std::abs(answer[name].toDouble() - value) < 0.01, text);
        QVERIFY2((lacking.contains("bounces") || answer["bounces"].toBool())
                     && std::abs(answer["rest"].toDouble() - 80) < 1,
                 text);
    }

    /// Cells of 32 px, 10 by 4. The floor is at y = 96, and `objects` is the shape of the icy tile on it at x
    /// = 192. Spikes stand at x = 96, and a one-way platform lies over the first cell, at y = 32.
    QString writeLevel(const QByteArray &objects) const
    {
        m_scratch->write("t.png", solidImage(96, 32));
        const auto layer = [](const QByteArray &properties, const QByteArray &cells) -> QByteArray {
            return "<layer width='10' height='4'>" + properties + "<data encoding='csv'>" + cells
                   + "</data></layer>";
        };
        const QByteArray blank = QByteArray("0,").repeated(10);
        return m_scratch->write(
            "m.tmx",
            QByteArray("<map width='10' height='4' tilewidth='32' tileheight='32'><tileset firstgid='1' "
                       "tilewidth='32' tileheight='32'><image source='t.png'/>"
                       "<tile id='0'><objectgroup><object width='32' height='32'/></objectgroup></tile>"
                       "<tile id='1'><objectgroup><object type='spikes' y='16' width='32' "
                       "height='16'/></objectgroup></tile>"
                       "<tile id='2'><properties><property name='friction' type='float' "
                       "value='0.25'/></properties><objectgroup>"
                       + objects + "</objectgroup></tile></tileset>"
                       + layer({}, blank + blank + "0,0,0,2,0,0,3,0,0,1," + QByteArray("1,").repeated(10))
                       + layer("<properties><property name='one_way' type='bool' value='true'/></properties>",
                               blank + "1," + QByteArray("0,").repeated(29))
                       + "</map>"));
    }

    static FlatAsset sampleFighter()
    {
        return FlatAsset::of(openProject(fighterPath())->scene.project.assets.first());
    }
    static QString fighterPath() { return HITLAB_SOURCE_DIR "/resources/samples/fighter.hitlab"; }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_project = saveProps(*m_scratch);
    }

    void theSampleFighterLandsItsJabOnceInGodot4()
    {
        exported(fighterPath() + "#fighter", "godot4", {"--texture", "file"});
        writeSnippet(*m_scratch, "game/hero.gd", "Godot", "gdscript");
        m_scratch->write("game/hero.tscn", contentsOf(probePath("godot4/hero.tscn")));
        const CommandRun run = runGodot4(*m_scratch, "game", "fight.gd");
        VERIFY_GODOT4_RAN(run);
        const FlatAsset fighter = sampleFighter();
        double reach = 0;
        for (const int frame : fighter.animation("jab").frames())
            reach = std::max(reach,
                             fighter.frames[frame].points.at(0).position.x - fighter.frames[frame].pivot().x);
        for (const char *way : {"player", "left", "tree"})
            QCOMPARE(answerOf(run).value(way).toObject(),
                     (QJsonObject{{"damage", QJsonArray{8}},
                                  {"finished", 1},
                                  {"filter", 1},
                                  {"reach", way[0] == 'l' ? -reach : reach}}));
        QCOMPARE(answerOf(run).value("scaled"), (QJsonArray{-2, 2}));
    }

    void aChangingPolygonKeepsItsContactInGodot4()
    {
        exported(HITLAB_SOURCE_DIR "/tests/data/writing/godot-hero/hero.hitlab", "godot4");
        const CommandRun run = runGodot4(*m_scratch, "game", "sword.gd");
        VERIFY_GODOT4_RAN(run);
        for (const char *way : {"player", "tree"})
            QCOMPARE(answerOf(run).value(way).toObject(),
                     (QJsonObject{{"entered", 1}, {"ticks", 60}, {"finished", 1}}));
    }

    void aBodyLandsOnATileMapLayerInGodot4()
    {
        crate("godot4");
        exported(m_project + "#tiles", "godot4-tileset", {"--texture", "file"});
        const CommandRun run = runGodot4(*m_scratch, "game", "drop.gd");
        VERIFY_GODOT4_RAN(run);
        const QJsonObject answer = answerOf(run);
        compareDrop(answer, {"group"});
        QCOMPARE(answer["handle"], (QJsonArray{5, -9}));
        QCOMPARE(answer["worth"], "\"lots\" <\n");
        QCOMPARE(answer["ground"], "ice");
        QCOMPARE(answer["tileFriction"], 0.25);
        QString slope;
        for (int y = 0; y < 16; ++y)
            slope += QString(15 - y, u'.') + QString(y + 1, u'#');
        QCOMPARE(answer["slope"], slope);
    }

    void aBodyLandsOnPiecesAndOnChains_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("pieces") << QStringList();
        QTest::newRow("chains") << QStringList{"--chains"};
    }
    void aBodyLandsOnPiecesAndOnChains()
    {
        QFETCH(const QStringList, flags);
        compareDrop(answerOf(
            runProcess("love", {probePath("love"), writeSnippet(*m_scratch, "snippet.lua", "LÖVE", "lua"),
                                crate("love"), "drop", floor("love", flags)})));
        compareDrop(answerOf(runProcess(QCoreApplication::applicationDirPath() + "/box2d_probe",
                                        {crate("box2d"), "drop", floor("box2d", flags)})));
        const QJsonObject three = answerOf(
            runProcess("node", {probePath("drop_probe.js"), "box2d3", crate("box2d"), floor("box2d", flags),
                                writeSnippet(*m_scratch, "snippet.js", "Box2D", "js")}));
        compareDrop(three);
        QVERIFY(three["sensed"].toBool() && three["feltFloor"].toBool());
    }

    void aPlayerStaysOnALevelsChainsInLove_data()
    {
        QTest::addColumn<QByteArray>("points");
        QTest::newRow("a crack under a step") << QByteArray("0,31 0,20 32,20 32,32 24,32");
        QTest::newRow("a crack too thin to blunt") << QByteArray("6,31.7 6,20 32,20 32,32 24,32");
        QTest::newRow("a low overhang") << QByteArray("2,28 32,28 32,32 8,32");
    }
    void aPlayerStaysOnALevelsChainsInLove()
    {
        QFETCH(const QByteArray, points);
        const QString level = exported(writeLevel("<object><polygon points='" + points + "'/></object>"),
                                       "love", {"--level", "--chains"});
        const QJsonObject answer = answerOf(
            runProcess("love", {probePath("love"), writeSnippet(*m_scratch, "snippet.lua", "LÖVE", "lua"),
                                level, "walk"}));
        QVERIFY(std::abs(answer["lowest"].toDouble() - 96) < 1);
        QVERIFY(answer["x"].toDouble() > 180);
        QCOMPARE(answer["touched"], "spikes");
    }

    void aGodotCharacterStopsWhereTheExportWarns_data()
    {
        QTest::addColumn<QByteArray>("points");
        QTest::addColumn<bool>("stops");
        QTest::newRow("a ramp") << QByteArray("4,32 7,29 25,29 28,32") << false;
        QTest::newRow("a steep ramp") << QByteArray("4,32 5,29 25,29 28,32") << true;
        QTest::newRow("a sixteenth of a pixel") << QByteArray("4,31.9375 28,31.9375 28,32 4,32") << false;
        QTest::newRow("a quarter of a pixel") << QByteArray("4,31.75 28,31.75 28,32 4,32") << true;
    }
    void aGodotCharacterStopsWhereTheExportWarns()
    {
        QFETCH(const QByteArray, points);
        QFETCH(const bool, stops);
        const CommandRun made =
            runCommand({"export", writeLevel("<object><polygon points='" + points + "'/></object>"),
                        "--level", "--format", "godot4", "--output", m_scratch->path("game")});
        QCOMPARE(made.err.contains("small steps on which a player can get stuck"), stops);
        const CommandRun run = runGodot4(*m_scratch, "game", "level.gd");
        VERIFY_GODOT4_RAN(run);
        QCOMPARE(answerOf(run), (QJsonObject{{"perch", 32}, {"ice", 0.25}, {"stop", stops ? 196 : 288}}));
    }

    void aBodyLandsInPhaser()
    {
        const QJsonObject answer = answerOf(
            runProcess("node", {probePath("drop_probe.js"), "phaser", crate("phaser"), floor("phaser")}));
        // In Matter not even its own rectangle bounces when it lands flat.
        compareDrop(answer, {"mass", "bounces"});
        QCOMPARE(answer["worth"], "\"lots\" <\n");
        QCOMPARE(answer["point"], "handle");
    }

    void aBodyLandsInRapier()
    {
        const QStringList script{"--script", HITLAB_SOURCE_DIR "/resources/scripts/rapier.js"};
        compareDrop(answerOf(runProcess("node", {probePath("drop_probe.js"), "rapier",
                                                 crate("rapier", script), floor("rapier", script)})),
                    {"group"});
    }

    void aFarSpeckIsRefusedOrSurvivesOnADynamicBody_data()
    {
        QTest::addColumn<QString>("art");
        for (const char *name : {"lone.png", "far_pixel.png"})
            QTest::newRow(name) << HITLAB_SOURCE_DIR "/tests/data/writing/far-speck/" + QString(name);
    }
    void aFarSpeckIsRefusedOrSurvivesOnADynamicBody()
    {
        QFETCH(const QString, art);
        const QString queries = m_scratch->write("queries.txt", QByteArray("0 0 1 1 1 1\n"));
        for (const QString format : {"box2d", "love"}) {
            const QString file = exported(art, format, {"--tolerance", "0"});
            if (file.contains("32-bit sums"))
                continue;
            const CommandRun run =
                format == u"love"
                    ? runProcess("love",
                                 {probePath("love"), writeSnippet(*m_scratch, "snippet.lua", "LÖVE", "lua"),
                                  file, queries})
                    : runProcess(QCoreApplication::applicationDirPath() + "/box2d_probe", {file, queries});
            QVERIFY2(run.exitCode == 0 && answerOf(run).contains("picture"), qPrintable(file));
        }
    }

    void tiledReadsPropertiesAndPoints()
    {
        runProcess("tiled", {"--export-tileset", "json", crate("tiled"), m_scratch->path("read.json")});
        const QJsonValue objects = QJsonDocument::fromJson(
            contentsOf(m_scratch->path("read.json")))["tiles"][0]["objectgroup"]["objects"];
        const QJsonArray properties = objects[0]["properties"].toArray();
        QVERIFY(properties.contains(QJsonObject{{"name", "friction"}, {"type", "float"}, {"value", 0.75}}));
        QVERIFY(properties.contains(
            QJsonObject{{"name", "worth in gold"}, {"type", "string"}, {"value", "\"lots\" <\n"}}));
        QVERIFY(objects[2]["point"].toBool());
        QCOMPARE((QJsonArray{objects[2]["name"], objects[2]["x"], objects[2]["y"]}),
                 (QJsonArray{"handle", 15, 1}));
    }

    void theUnityScriptCompilesAndFollowsATrimmedSlice()
    {
        const QString file = exported(fighterPath() + "#fighter", "unity", {}, "Assets/hero");
        exported(m_project, "unity", {}, "Assets/props");
        for (const char *symbol : {"PLAYER", "UNITY_EDITOR"}) {
            const CommandRun compiled = runProcess(
                "mcs", {"-warnaserror", QString("-define:") + symbol, "-r:System.Web.Extensions",
                        "-out:" + m_scratch->path("probe.exe"), "-recurse:" + m_scratch->path("Assets/*.cs"),
                        probePath("unity/StandIns.cs"), probePath("unity/Probe.cs")});
            QVERIFY2(compiled.exitCode == 0, qPrintable(compiled.err));
        }
        // Frame 18 is the cell at (128, 64) from the sheet's bottom left. The slice starts 10 px and 3 px
        // into it.
        const QJsonObject answer =
            answerOf(runProcess("mono", {m_scratch->path("probe.exe"), file, "138", "67", "50", "48"}));
        const Frame frame = sampleFighter().frames[18];
        QCOMPARE(answer["frame"], "18");
        QCOMPARE(answer["damage"], 8);
        const Vec2 hand = frame.points.at(0).position;
        QVERIFY((Vec2{answer["hand"][0].toDouble(), answer["hand"][1].toDouble()}
                 - Vec2{10 - hand.x, 64 - hand.y - 3})
                    .length()
                < 0.001);
        QVERIFY(std::abs(answer["reach"].toDouble()
                         + boundsOf(shapesOfKind(frame.hitboxes, "hit").at(0)).right - 10)
                < 0.001);
    }

    void aBodyLandsOnAnOpenChain()
    {
        const QString map = m_scratch->write(
            "line.tmx",
            QByteArray(
                "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup name='ground'><object>"
                "<polyline points='100,0 20,0 -100,0'/></object></objectgroup></map>"));
        const QStringList flags{"--level", "--chains"};
        // Box2D keeps a skin of less than a pixel between shapes.
        const auto restOf = [](const CommandRun &run) {
            return 2 * qRound(answerOf(run).value("rest").toDouble() / 2);
        };
        QCOMPARE(restOf(runProcess("love",
                                   {probePath("love"), writeSnippet(*m_scratch, "snippet.lua", "LÖVE", "lua"),
                                    crate("love"), "drop", exported(map, "love", flags)})),
                 80);
        QCOMPARE(restOf(runProcess(QCoreApplication::applicationDirPath() + "/box2d_probe",
                                   {crate("box2d"), "drop", exported(map, "box2d", flags)})),
                 80);
        QCOMPARE(restOf(runProcess("node", {probePath("drop_probe.js"), "box2d3", crate("box2d"),
                                            exported(map, "box2d", flags),
                                            writeSnippet(*m_scratch, "snippet.js", "Box2D", "js")})),
                 80);
    }
};

HITLAB_SUITE(PlayingTest)

} // namespace hitlab::test

#include "playing_test.moc"
