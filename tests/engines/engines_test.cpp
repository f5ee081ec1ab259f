// Loads our exports in the real programs. Each has a probe here, which reads one line of queries a frame,
// "x y stepX stepY columns rows": a grid of points in the engine's own coordinates. It prints a line of JSON
// a frame: its `name`, the names of its `hitboxes`, the `picture` of the kinds at those points as in
// kindsPicture(), and the `art` with a 1 for each solid pixel.

#include "core/fit/fit.h"
#include "core/project/project_file.h"
#include "tests/support/engine_runs.h"
#include "tests/support/export_scene.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include "tests/support/games.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

class EnginesTest : public QObject
{
    Q_OBJECT

    enum class Origin { Corner, Pivot };
    struct Space {
        Origin origin = Origin::Corner;
        /// Engine units a pixel.
        Vec2 step{1, 1};
    };

    const IntRect m_window{-2, -2, 50, 40};
    std::unique_ptr<ExportScene> m_scene;

    QString writeQueries(const Space &space, const QString &name = "queries.txt",
                         bool withDurations = false) const
    {
        QString lines;
        for (const Frame &frame : m_scene->asset().frames) {
            const Vec2 start = Vec2::of(m_window.topLeft()) + Vec2{0.5, 0.5}
                               - (space.origin == Origin::Pivot ? frame.pivot() : Vec2{});
            for (const double number :
                 {start.x * space.step.x, start.y * space.step.y, space.step.x, space.step.y})
                lines += QString::number(number, 'g', 15) + u' ';
            lines += QStringLiteral("%1 %2").arg(m_window.width).arg(m_window.height);
            lines += withDurations ? QStringLiteral(" %1\n").arg(frame.duration) : "\n";
        }
        return m_scene->scratch.write(name, lines.toUtf8());
    }

    QStringList rowsIn(const QJsonValue &picture) const
    {
        QStringList rows;
        for (int y = 0; y < m_window.height; ++y)
            rows += picture.toString().mid(y * m_window.width, m_window.width);
        return rows;
    }

    void compareShapes(const QJsonObject &answer, const Frame &frame, double doubt) const
    {
        const QStringList expected = kindsPicture(frame.hitboxes, m_window, doubt);
        QCOMPARE(withDoubts(rowsIn(answer["picture"]), expected), expected);
        QSet<QString> names;
        for (const Hitbox &hitbox : frame.hitboxes)
            names.insert(hitbox.name);
        const QStringList found = answer["hitboxes"].toVariant().toStringList();
        QCOMPARE(QSet(found.begin(), found.end()), names);
    }

    void compareArt(const QJsonObject &answer, const Frame &frame) const
    {
        const QString expected = rowsOf(frame.art.image().copy(m_window.toQt()))
                                     .join(QString())
                                     .replace(u'#', u'1')
                                     .replace(u'.', u'0');
        QCOMPARE(rowsIn(answer["art"]), rowsIn(expected));
    }

    enum Parts { Shapes = 1, Art = 2 };

    /// `roundDoubt` is for the frames that have a circle or a capsule.
    void compareAnswers(const CommandRun &run, int parts, double roundDoubt = 0.002) const
    {
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const QStringList lines = run.out.split(u'\n').filter(QRegularExpression("^\\{"));
        QVERIFY2(lines.size() == m_scene->asset().frameCount(), qPrintable(run.out + run.err));
        for (int index = 0; index < lines.size(); ++index) {
            const QJsonObject answer = QJsonDocument::fromJson(lines[index].toUtf8()).object();
            const Frame frame = m_scene->asset().frames[index];
            QCOMPARE(answer["name"].toString(), frame.name);
            const bool isRound = std::ranges::any_of(
                frame.hitboxes, [](const Hitbox &hitbox) { return asCapsule(hitbox.shape).has_value(); });
            if ((parts & Shapes) != 0)
                compareShapes(answer, frame, isRound ? roundDoubt : 0.002);
            if ((parts & Art) != 0)
                compareArt(answer, frame);
        }
    }

    CommandRun askGodot(const QStringList &variables = {}) const
    {
        const QString folder = m_scene->scratch.path("godot3");
        m_scene->scratch.write("godot3/scene.tscn",
                               contentsOf(m_scene->exported("godot3", {"--frame-animations", "--root",
                                                                       "static", "--texture", "auto"})));
        m_scene->scratch.write("godot3/project.godot", QByteArray("config_version=4\n"));
        m_scene->scratch.write("godot3/probe.gd", contentsOf(probePath("godot_probe.gd")));
        writeQueries({Origin::Pivot}, "godot3/queries.txt", true);
        // The editor imports a picture that lies beside the scene.
        if (QFileInfo::exists(folder + "/hero.sheet.png"))
            runProcess("godot3-server", {"--path", folder, "--export-pack", "none", "none.pck"});
        return runProcess("godot3-server", {"--path", folder, "-s", "probe.gd"}, variables);
    }

    /// In place of the scene's own hitboxes: fits of random art, as far as they stay in the window.
    void useRandomFits(bool exact)
    {
        Dice dice(5);
        Asset &asset = m_scene->project.assets[0];
        for (int frame = 0; frame < asset.frameCount(); ++frame) {
            QList<Hitbox> hitboxes;
            const BitMask mask = BitMask::fromAlpha(dice.image(36), 1).cropped({0, 0, 46, 36});
            appendHitboxes(hitboxes, "body",
                           fitShapes(mask, exact ? FitOptions{.tolerance = 0} : FitOptions{.vertices = 30}));
            setHitboxes(asset, frame, hitboxes);
        }
        VERIFY_OK(saveProject({m_scene->project}, m_scene->path));
    }

    static QList<Hitbox> hitboxesFromTiled(const QJsonValue &tile)
    {
        QList<Hitbox> hitboxes;
        for (const QJsonValue object : tile["objectgroup"]["objects"].toArray()) {
            const Vec2 size{object["width"].toDouble(), object["height"].toDouble()};
            Shape shape =
                object["ellipse"].toBool() ? Shape(Circle{size / 2, size.x / 2}) : Box::between({}, size);
            Ring ring;
            for (const QJsonValue point : object["polygon"].toArray())
                ring.push_back({point["x"].toDouble(), point["y"].toDouble()});
            if (!ring.empty())
                shape = Polygon{ring};
            const Affine place =
                Affine::rotation(object["rotation"].toDouble())
                    .then(Affine::translation({object["x"].toDouble(), object["y"].toDouble()}));
            hitboxes.append({object["name"].toString(), object["type"].toString(), mapped(shape, place)});
        }
        return hitboxes;
    }

    QJsonObject readWithTiled(const QString &tileset) const
    {
        const QString json = m_scene->scratch.path("tiled.json");
        QFile::remove(json);
        runProcess("tiled", {"--export-tileset", "json", tileset, json});
        return QJsonDocument::fromJson(contentsOf(json)).object();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("hitboxes");
        for (const char *name : {"drawn", "traced", "fitted"})
            QTest::newRow(name) << name;
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, hitboxes);
        m_scene = std::make_unique<ExportScene>();
        if (hitboxes != u"drawn")
            useRandomFits(hitboxes == u"traced");
    }

    void godot3SwitchesShapesWithItsFrames()
    {
        const CommandRun run = askGodot();
        compareAnswers(run, Shapes | Art);
        QVERIFY2(!run.err.contains("res://") && !run.err.contains("decompos"), qPrintable(run.err));
    }

    void godot3ShowsEachFrameByItsName() { compareAnswers(askGodot({"BY_NAME=1"}), Shapes | Art); }

    void godot3TakesALargePictureFromBesideTheScene()
    {
        const QString art =
            m_scene->scratch.write("hero.png", m_scene->asset().frames[1].art.image().copy(0, 0, 600, 600));
        m_scene->project.assets = {importAsset(art)->asset};
        setHitboxes(m_scene->project.assets[0], 0, {{"box", "body", Box{3, 4, 20, 9}}});
        VERIFY_OK(saveProject({m_scene->project}, m_scene->path));
        compareAnswers(askGodot(), Shapes | Art);
        QVERIFY(QFileInfo::exists(m_scene->scratch.path("godot3/hero.sheet.png")));
    }

    void godot4ShowsEachFrameUnderAPlayerAndUnderATree()
    {
        m_scene->scratch.write("godot4/scene.tscn",
                               contentsOf(m_scene->exported("godot4", {"--frame-animations"})));
        writeQueries({Origin::Pivot}, "godot4/queries.txt");
        for (int round = 0; round < 2; ++round) {
            const CommandRun run = runGodot4(m_scene->scratch, "godot4", "shapes.gd");
            VERIFY_GODOT4_RAN(run);
            compareAnswers(run, Shapes);
            m_scene->scratch.write("godot4/tree", QByteArray("1"));
        }
    }

    void godot4SwapsConvexPiecesWhereNodesWouldBeTooMany()
    {
        Asset &asset = m_scene->project.assets[0];
        for (int i = 0; i < 2000; ++i)
            asset.work.animations.append({.name = QString::number(i) + u'x', .steps = {{asset.frameId(0)}}});
        VERIFY_OK(saveProject({m_scene->project}, m_scene->path));
        VERIFY_CONTAINS(contentsOf(m_scene->exported("godot4", {"--frame-animations"})),
                        "ConvexPolygonShape2D");
        godot4ShowsEachFrameUnderAPlayerAndUnderATree();
    }

    void rapierThroughItsScript()
    {
        const QString module =
            m_scene->exported("rapier", {"--script", HITLAB_SOURCE_DIR "/resources/scripts/rapier.js"});
        compareAnswers(runProcess("node", {probePath("node_probe.js"), "rapier", module,
                                           writeQueries({Origin::Pivot, Vec2{1, -1} / 32})}),
                       Shapes);
    }

    void love()
    {
        compareAnswers(runProcess("love", {probePath("love"),
                                           writeSnippet(m_scene->scratch, "snippet.lua", "LÖVE", "lua"),
                                           m_scene->exported("love"), writeQueries({Origin::Pivot})}),
                       Shapes);
    }

    void box2d2()
    {
        compareAnswers(
            runProcess(QCoreApplication::applicationDirPath() + "/box2d_probe",
                       {m_scene->exported("box2d"), writeQueries({Origin::Pivot, Vec2{1, -1} / 32})}),
            Shapes);
    }

    void box2d3()
    {
        compareAnswers(runProcess("node", {probePath("node_probe.js"), "box2d3",
                                           m_scene->exported("box2d", {"--pixels-per-meter", "20"}),
                                           writeQueries({Origin::Pivot, Vec2{1, -1} / 20})}),
                       Shapes);
    }

    void phaser()
    {
        // Matter makes a circle of 10 sides or more.
        compareAnswers(runProcess("node", {probePath("node_probe.js"), "phaser", m_scene->exported("phaser"),
                                           writeQueries({})}),
                       Shapes, 0.3);
    }

    void tiled()
    {
        const QJsonArray tiles = readWithTiled(m_scene->exported("tiled"))["tiles"].toArray();
        QCOMPARE(tiles.size(), m_scene->asset().frameCount());
        for (int index = 0; index < tiles.size(); ++index) {
            const Frame frame = m_scene->asset().frames[index];
            QCOMPARE(tiles[index]["properties"][0]["value"].toString(), frame.name);
            QCOMPARE(rowsOf(QImage(m_scene->scratch.path(tiles[index]["image"].toString()))),
                     rowsOf(frame.art.image()));
            const QList<Hitbox> read = hitboxesFromTiled(tiles[index]);
            QJsonArray names;
            for (const Hitbox &hitbox : read)
                names.append(hitbox.name);
            compareShapes({{"hitboxes", names}, {"picture", kindsPicture(read, m_window).join(QString())}},
                          frame, index == 3 ? 0.25 : 0.002);
        }
        QCOMPARE(tiles[0]["animation"].toArray().size(), 6);
    }

    void tiledFindsAllElseUnchangedAfterAFit()
    {
        const Scratch &scratch = m_scene->scratch;
        scratch.write("set/sheet.png", solidImage(19, 19));
        const QString input =
            scratch.write("set/ground.tsx", contentsOf(HITLAB_SOURCE_DIR "/tests/data/tileset.tsx"));
        QCOMPARE(runCommand({"export", input, "--format", "tiled", "--fit-empty", "--output",
                             scratch.path("a/b"), "--shape", "box"})
                     .exitCode,
                 0);
        QJsonObject before = readWithTiled(input);
        QJsonObject after = readWithTiled(scratch.path("a/b/ground.tsx"));
        const QJsonArray tiles = after.take("tiles").toArray();
        QCOMPARE(tiles[2]["animation"], before.take("tiles").toArray().at(1)["animation"]);
        QVERIFY(before.contains("wangsets"));
        QCOMPARE(after, before);
        QVERIFY(hitboxesFromTiled(tiles[3]).first().shape == Shape(Box{0, 0, 8, 8}));
    }

    void tiledReadsTheExportOfAJsonTilesetAsTheOriginal()
    {
        const Scratch &scratch = m_scene->scratch;
        scratch.write("set/sheet.png", solidImage(19, 19));
        const QString input =
            scratch.write("set/ground.tsj", contentsOf(HITLAB_SOURCE_DIR "/tests/data/tileset.tsj"));
        QCOMPARE(
            runCommand({"export", input, "--format", "tiled", "--fit-empty", "--output", scratch.path("a")})
                .exitCode,
            0);
        // The .tsj was made from this .tsx.
        QJsonObject before = readWithTiled(
            scratch.write("set/ground.tsx", contentsOf(HITLAB_SOURCE_DIR "/tests/data/tileset.tsx")));
        QJsonObject after = readWithTiled(scratch.path("a/ground.tsx"));
        // The tiles 1 and 3 had no shapes, and are fitted.
        const QJsonArray tiles = after.take("tiles").toArray();
        QCOMPARE((QJsonArray{tiles[0], tiles[2]}), before.take("tiles").toArray());
        QCOMPARE(after, before);
    }

    void tiledReadsTheSameEditsFromAJsonAndAnXmlTileset()
    {
        const Scratch scratch;
        scratch.write("sheet.png", solidImage(19, 19));
        QList<QJsonArray> read;
        for (const QString name : {"tileset.tsj", "tileset.tsx"}) {
            const QString path = scratch.write(name, contentsOf(HITLAB_SOURCE_DIR "/tests/data/" + name));
            const QJsonObject before = readWithTiled(path);
            Scene scene = projectOf(path);
            Dice dice(7);
            for (int left = 12; left > 0; --left)
                editAtRandom(scene.project.assets[0], dice);
            QCOMPARE(writeToGame(scene), QString());
            const QJsonValue tiles = readWithTiled(path).value("tiles");
            QVERIFY(tiles != before["tiles"]);
            // Tiled does not read an object group's id from JSON.
            for (QJsonArray &own = read.emplace_back(); const QJsonValue tile : tiles.toArray())
                own += QJsonArray{tile["id"], tile["properties"], tile["objectgroup"]["objects"]};
        }
        QCOMPARE(read[0], read[1]);
    }

    void pygame()
    {
        compareAnswers(
            runProcess("/usr/bin/python3",
                       {probePath("pygame_probe.py"), m_scene->exported("mask-png"), writeQueries({})},
                       {"SDL_VIDEODRIVER=dummy"}),
            Art);
    }

    void cAndCpp()
    {
        const Scratch &scratch = m_scene->scratch;
        const QString folder = QFileInfo(m_scene->exported("mask-c")).path();
        // Headers with awkward names go into one program.
        QByteArray others;
        for (const char *name : {"a-b", "a_b", "9", "精灵", "int"}) {
            const QString art = scratch.write(QString::fromUtf8(name) + ".png", solidImage(33, 1));
            others += contentsOf(
                runCommand({"export", art, "--format", "mask-c", "--output", folder}).out.trimmed());
        }
        QCOMPARE(others.count("_masks[] ="), 5);
        scratch.write("mask-c/other.h", others);
        for (const char *language : {"cc -std=c99", "c++ -std=c++11 -x c++"}) {
            QStringList words = QString(language).split(u' ');
            const QString compiler = words.takeFirst();
            words += {"-O1",
                      "-Wall",
                      "-Wextra",
                      "-pedantic",
                      "-Wconversion",
                      "-Werror",
                      "-I",
                      folder,
                      probePath("mask_probe.c"),
                      "-o",
                      scratch.path("probe")};
            const CommandRun compiled = runProcess(compiler, words);
            QVERIFY2(compiled.exitCode == 0, qPrintable(compiled.err));
            compareAnswers(runProcess(scratch.path("probe"), {writeQueries({})}), Art);
        }
    }
};

HITLAB_SUITE(EnginesTest)

} // namespace hitlab::test

#include "engines_test.moc"
