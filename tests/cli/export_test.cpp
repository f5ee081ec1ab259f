#include "app/cli/command_line.h"
#include "core/export/exporter.h"
#include "core/project/project_file.h"
#include "tests/support/export_scene.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <QBuffer>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace hitlab::test {

/// What holds without the engines; tests/engines asks those.
class ExportTest : public QObject
{
    Q_OBJECT

    const ExportScene m_scene;
    const IntRect m_window{-2, -2, 50, 40};

    static QJsonObject jsonIn(const QString &path)
    {
        return QJsonDocument::fromJson(contentsOf(path)).object();
    }

    static QMap<QString, QByteArray> filesUnder(const QString &folder, QDir::Filters others = {})
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator found(folder, QDir::Files | others, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString path = found.next();
            files[QDir(folder).relativeFilePath(path)] = contentsOf(path);
        }
        return files;
    }

    /// From [x, y] or {x, y}.
    static Vec2 pointOf(const QJsonValue &value)
    {
        return value.isArray() ? Vec2{value[0].toDouble(), value[1].toDouble()}
                               : Vec2{value["x"].toDouble(), value["y"].toDouble()};
    }

    static Ring ringOf(const QJsonValue &points)
    {
        Ring ring;
        for (const QJsonValue point : points.toArray())
            ring.push_back(pointOf(point));
        return ring;
    }

    void compareWithFrame(const QList<Hitbox> &read, int frame) const
    {
        const QStringList expected = kindsPicture(m_scene.asset().frames[frame].hitboxes, m_window, 0.001);
        QCOMPARE(withDoubts(kindsPicture(read, m_window), expected), expected);
    }

private slots:
    void everyFormatIsTheSameInEveryRunAndLocale_data()
    {
        QTest::addColumn<QString>("format");
        for (const Exporter &exporter : allExporters())
            QTest::newRow(qPrintable(exporter.id)) << exporter.id;
    }

    void everyFormatIsTheSameInEveryRunAndLocale()
    {
        QFETCH(const QString, format);
        m_scene.exported(format);
        QProcess german;
        german.setEnvironment(QProcess::systemEnvironment()
                              + QStringList{"LC_ALL=de_DE.UTF-8", "LANG=de_DE.UTF-8"});
        german.start(HITLAB_PROGRAM, {"export", m_scene.path, "--format", format, "--output",
                                      m_scene.scratch.path("de-" + format)});
        QVERIFY(german.waitForFinished(-1));
        const QMap<QString, QByteArray> files = filesUnder(m_scene.scratch.path(format));
        QVERIFY(!files.isEmpty());
        QVERIFY(files == filesUnder(m_scene.scratch.path("de-" + format)));
    }

    void theNeutralFormatHoldsOutlinesAndPieces()
    {
        const QJsonObject root = jsonIn(m_scene.exported("json"));
        QCOMPARE(root["animations"][0]["frames"], (QJsonArray{0, 1, 2, 3, 4, 5}));
        for (const int index : {0, 1, 2, 4, 5}) {
            const QJsonValue frame = root["frames"][index];
            QCOMPARE(frame["name"], hostileNames()[index]);
            QCOMPARE(frame["duration"], 100 + 20 * index);
            QCOMPARE(pointOf(frame["pivot"]), m_scene.asset().frames[index].pivot());
            QList<Hitbox> pieces;
            for (const QJsonValue hitbox : frame["hitboxes"].toArray()) {
                for (const QJsonValue piece : hitbox["pieces"].toArray())
                    pieces.append({{}, hitbox["kind"].toString(), Polygon{ringOf(piece)}});
            }
            compareWithFrame(pieces, index);
        }
        QCOMPARE(root["frames"][1]["hitboxes"][0]["holes"].toArray().size(), 1);
        QCOMPARE(root["frames"][3]["hitboxes"][2]["type"], "capsule");
    }

    void libgdxBodiesAreInWidthsFromTheBottomLeft()
    {
        const QJsonArray bodies = jsonIn(m_scene.exported("libgdx"))["rigidBodies"].toArray();
        for (int index = 0; index < m_scene.asset().frameCount(); ++index) {
            const Frame frame = m_scene.asset().frames[index];
            const double width = frame.art.size().width();
            const Affine toFrame{width, 0, 0, -width, 0, static_cast<double>(frame.art.size().height())};
            QCOMPARE(bodies[index]["name"], frame.name);
            QVERIFY((toFrame.map(pointOf(bodies[index]["origin"])) - frame.pivot()).length() < 1e-5);
            QList<Hitbox> read;
            for (const QJsonValue body : bodies) {
                if (body["imagePath"] != frame.name)
                    continue;
                for (const QJsonValue polygon : body["polygons"].toArray()) {
                    QVERIFY(signedArea(ringOf(polygon)) > 0 && ringOf(polygon).size() <= 8);
                    read.append({{}, body["kind"].toString(), Polygon{toFrame.map(ringOf(polygon))}});
                }
                for (const QJsonValue circle : body["circles"].toArray())
                    read.append({{},
                                 body["kind"].toString(),
                                 Circle{toFrame.map(Vec2{circle["cx"].toDouble(), circle["cy"].toDouble()}),
                                        circle["r"].toDouble() * width}});
            }
            compareWithFrame(read, index);
        }
    }

    void unityPathsAreInUnitsFromThePivot()
    {
        const QJsonObject root = jsonIn(m_scene.exported("unity"));
        VERIFY_CONTAINS(contentsOf(m_scene.scratch.path("unity/HitlabColliders.cs")), "SetPath");
        for (int index = 0; index < m_scene.asset().frameCount(); ++index) {
            const Vec2 pivot = m_scene.asset().frames[index].pivot();
            const Affine toFrame{100, 0, 0, -100, pivot.x, pivot.y};
            QList<Hitbox> read;
            for (const QJsonValue hitbox : root["frames"][index]["hitboxes"].toArray()) {
                Polygon paths;
                for (const QJsonValue path : hitbox["paths"].toArray())
                    paths.holes.push_back(toFrame.map(ringOf(path["points"])));
                // A capsule stands upright, and then turns counter-clockwise with y up.
                const Vec2 size = pointOf(hitbox["size"]);
                const Vec2 half = directionAt(90 + hitbox["angle"].toDouble()) * ((size.y - size.x) / 2);
                const Capsule round{toFrame.map(pointOf(hitbox["center"]) - half),
                                    toFrame.map(pointOf(hitbox["center"]) + half),
                                    100 * hitbox["radius"].toDouble()};
                read.append(
                    {{}, hitbox["kind"].toString(), hitbox["type"] == "polygon" ? Shape(paths) : round});
                QCOMPARE(hitbox["isTrigger"], hitbox["kind"] != "body");
            }
            compareWithFrame(read, index);
        }
    }

    void godot4HasItsOwnSyntaxAndSizes()
    {
        const QString scene = contentsOf(m_scene.exported("godot4"));
        for (const char *part :
             {" format=3]", "type=\"CharacterBody2D\"", "type=\"Sprite2D\"", "size = Vector2(16, 5)",
              "radius = 3.7\nheight = 24.0207", "polygon = PackedVector2Array(", "id=\"CircleShape2D_",
              "libraries = {\n\"\": SubResource(\"AnimationLibrary_", "loop_mode = 1",
              "metadata/hitbox = \"a\\\"b\""})
            VERIFY_CONTAINS(scene, part);
        QVERIFY(!scene.contains("Pool") && !scene.contains("extents"));
    }

    void runsAndBitmapsHoldTheMask()
    {
        const QJsonObject runs = jsonIn(m_scene.exported("mask-json"));
        QByteArray bitmaps = contentsOf(m_scene.exported("mask-pbm"));
        for (int index = 0; index < m_scene.asset().frameCount(); ++index) {
            const QStringList expected = rowsOf(m_scene.asset().frames[index].art.image());
            QStringList rows;
            for (const QJsonValue row : runs["frames"][index]["rows"].toArray()) {
                rows.append(QString(runs["frames"][index]["width"].toInt(), u'.'));
                for (const QJsonValue run : row.toArray())
                    rows.last().replace(run[0].toInt(), run[1].toInt(), QString(run[1].toInt(), u'#'));
            }
            QCOMPARE(rows, expected);

            QImage bitmap = QImage::fromData(bitmaps, "pbm");
            for (int i = 0; i < bitmap.colorCount(); ++i)
                bitmap.setColor(i, qGray(bitmap.color(i)) == 0 ? 0xFF000000 : 0);
            QCOMPARE(rowsOf(bitmap.convertToFormat(QImage::Format_ARGB32)), expected);
            bitmaps = bitmaps.mid(bitmaps.indexOf("P4\n#", 1));
        }
    }

    void fieldCase20_aPieceTooSmallForTheEngineIsRefused()
    {
        const Scratch scratch;
        const QStringList command{"export",
                                  scratch.write("big.png", solidImage(40, 40)),
                                  scratch.write("dot.png", solidImage(1, 1)),
                                  "--format",
                                  "box2d",
                                  "--output",
                                  scratch.path("out"),
                                  "--json",
                                  "--pixels-per-meter"};
        const CommandRun run = runCommand(command + QStringList{"500"});
        QCOMPARE(run.exitCode, 1);
        for (const char *part : {"frame 'dot.png'", "hitbox 'body'", "0.02 m", "500 pixels per metre"})
            VERIFY_CONTAINS(run.err, part);
        QCOMPARE(run.json()["errors"].toArray().size(), 1);
        QVERIFY(!QFileInfo::exists(scratch.path("out")));

        QCOMPARE(runCommand(command + QStringList{"60"}).exitCode, 0);
        const Ring thickened = ringOf(jsonIn(scratch.path("out/dot.box2d.json"))["frames"][0]["polygons"][0]);
        QVERIFY(Box::around(thickened).width() > 0.02 && Box::around(thickened).width() < 0.021);
        for (const char *bad : {"0", "-3", "nan", "1e9"})
            QCOMPARE(runCommand(command + QStringList{bad}).exitCode, 2);
    }

    void approximationsAndRepairsAreSaid()
    {
        const auto warningsOf = [&](const QString &format) {
            return runCommand(
                       {"export", m_scene.path, "--format", format, "--output", m_scene.scratch.path("said")})
                .err;
        };
        VERIFY_CONTAINS(warningsOf("love"), "hitbox '精灵 ]]': the format has no capsules");
        VERIFY_CONTAINS(warningsOf("tiled"), "approximated by a polygon");
        VERIFY_CONTAINS(warningsOf("godot3"), "hitbox '*/': its outlines cross");
        QVERIFY(!warningsOf("godot3").contains("capsule"));
    }

    void namesNeverLeaveTheFolder()
    {
        const Scratch scratch;
        Project project;
        for (const QString &name : hostileNames() + QStringList{"..", "", "/tmp/x", QString(400, u'é')}) {
            Asset asset =
                importAsset(scratch.write("art.png", solidImage(4, 4)), {.slicing = IslandSlicing{}})->asset;
            asset.name = name;
            project.addAsset(asset);
        }
        VERIFY_OK(saveProject({project}, scratch.path("p.hitlab")));
        const CommandRun run = runCommand({"export", scratch.path("p.hitlab"), "--format", "love", "--output",
                                           scratch.path("a/b"), "--json"});
        QCOMPARE(QDir(scratch.path("a/b")).entryList({"*.lua"}, QDir::Files | QDir::Hidden).size(),
                 project.assets.size());
        // Besides the exports: the art, the project, and the record of what was written.
        QCOMPARE(filesUnder(scratch.path(), QDir::Hidden).size(), project.assets.size() + 3);
        VERIFY_CONTAINS(run.err, "exported as __x");
    }

    void aFolderStandsForItsArtButNotForPagesOrEarlierExports()
    {
        const Scratch scratch;
        for (const char *name :
             {"art/rock10.png", "art/rock2.png", "art/deep/rock2.png", "art/page.png", "art/.hidden/x.png"})
            scratch.write(name, imageOf({"#.", "##"}));
        scratch.write("art/things.json", quoted("{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': "
                                                "2}}}, 'meta': {'image': 'page.png'}}"));
        scratch.write("art/package.json", quoted("{'name': 'game'}"));
        for (int round = 0; round < 2; ++round) {
            const CommandRun run = runCommand(
                {"export", scratch.path("art"), "--format", "mask-png", "--output", scratch.path("art")});
            QCOMPARE(QString(run.out).remove(scratch.path("art/")),
                     "rock2.mask.png\nrock2_2.mask.png\nrock10.mask.png\nthings.mask.png\n");
            VERIFY_CONTAINS(run.err, "package.json: skipped");
        }
        scratch.write("art/broken.png", encoded(solidImage(9, 9)).left(50));
        const CommandRun broken =
            runCommand({"export", scratch.path("art"), "--format", "json", "--output", scratch.path("out")});
        QCOMPARE(broken.exitCode, 2);
        VERIFY_CONTAINS(broken.err, "broken.png");
        QVERIFY(!QFileInfo::exists(scratch.path("out")));
    }

    void fitFlagsAndPosesReachTheShapes()
    {
        const Scratch scratch;
        runCommand({"export", scratch.write("bar.png", imageOf({"###.", "###."})), "--format", "json",
                    "--output", scratch.path(), "--shape", "box", "--pose", "angle=90,scale=2"});
        const QJsonValue frame = jsonIn(scratch.path("bar.shapes.json"))["frames"][0];
        QCOMPARE(pointOf(frame["pivot"]), (Vec2{2, 4}));
        QCOMPARE(ringOf(frame["hitboxes"][0]["pieces"][0]), (Box{0, 0, 4, 6}.corners()));

        const QJsonValue flipped = jsonIn(m_scene.exported("json", {"--pose", "frame=0,flip=h"}))["frames"];
        QCOMPARE(flipped.toArray().size(), 1);
        const Polygon outline{ringOf(flipped[0]["hitboxes"][0]["outline"])};
        QVERIFY(contains(outline, {5.5, 2.5}) && !contains(outline, {2.5, 2.5}));
    }

    void aProjectRunsItsRememberedTargets()
    {
        Project project = m_scene.project;
        const QString path = m_scene.scratch.path("targets.hitlab");
        VERIFY_OK(saveProject({project}, path));
        VERIFY_CONTAINS(runCommand({"export", path}).err, "remembers no export");

        project.exports = {
            {"box2d", m_scene.scratch.path("game/physics"), {project.assets[0].id}, {{"pixelsPerMeter", 16}}},
            {"godot4", m_scene.scratch.path("game")}};
        VERIFY_OK(saveProject({project}, path));
        QCOMPARE(jsonIn(path)["version"], projectFormatVersion);
        QCOMPARE(jsonIn(path)["exports"][0]["folder"], "game/physics");
        QCOMPARE(describe(*readProject(path)), describe({project}));
        QCOMPARE(runCommand({"export", path, "--json"}).json()["files"].toArray().size(), 3);
        QCOMPARE(jsonIn(m_scene.scratch.path("game/physics/hero.box2d.json"))["pixelsPerMeter"], 16);

        project.exports.append({"godot3", m_scene.scratch.path("game")});
        VERIFY_OK(saveProject({project}, path));
        VERIFY_CONTAINS(runCommand({"export", path}).err, "two exports would write this file");
    }

    void progressShowsOnATerminalOnly()
    {
        const QStringList command{"export",   m_scene.path, "--format",
                                  "mask-pbm", "--output",   m_scene.scratch.path("bar")};
        QBuffer out;
        QBuffer err;
        QVERIFY(out.open(QIODevice::WriteOnly) && err.open(QIODevice::WriteOnly));
        QCOMPARE(cli::run(command, out, err, true), 0);
        QVERIFY(err.data().startsWith("\rExporting [") && err.data().endsWith(" \r"));
        QCOMPARE(runCommand(command).err, "");
    }

    void noPictureReplacesAnyArtOfAProject()
    {
        const Scratch scratch;
        for (const char *name : {"a.png", "b.png"})
            runCommand({"fit", scratch.write(name, solidImage(2, 2)), "--save", scratch.path("p.hitlab")});
        const QString sprite = scratch.path("p.hitlab#a");
        QCOMPARE(runCommand({"check", sprite, sprite, "--picture", scratch.path("b.png")}).exitCode, 2);
        QCOMPARE(QImage(scratch.path("b.png")).size(), QSize(2, 2));
    }
};

HITLAB_SUITE(ExportTest)

} // namespace hitlab::test

#include "export_test.moc"
