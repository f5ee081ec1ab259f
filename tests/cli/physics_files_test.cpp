#include "core/mask/run_set.h"
#include "core/model/physics.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/pes_writer.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// PhysicsEditor projects, physics properties in exports, and tiles that a game can use.
class PhysicsFilesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    CommandRun m_run;

    static QString caseFile(const char *name)
    {
        return HITLAB_SOURCE_DIR "/tests/data/writing/" + QString(name);
    }
    /// The first file of the export.
    QByteArray exported(const QString &input, const QString &format, const QStringList &flags = {})
    {
        m_run = runCommand(
            QStringList{"export", input, "--format", format, "--output", m_scratch.path(format), "--json"}
            + flags);
        QByteArray bytes = contentsOf(m_run.json().value("files")[0].toString());
        // It fails the test that called it, which a QVERIFY can do only from a function without a result.
        [&] { QVERIFY2(m_run.exitCode == 0 && !bytes.isEmpty(), qPrintable(m_run.err)); }();
        return bytes;
    }
    QString crateAndBall() const
    {
        m_scratch.write("art/crate.png", solidImage(20, 10));
        return m_scratch.write(
            "props.pes",
            pesFile("phaser-matterjs", {{{{"name", "crate"},
                                          {"currentImageName", "art/crate.png"},
                                          {"size", QSize(20, 10)},
                                          {"anchorPointAbs", QPointF(5, 2)},
                                          {"isStatic", true},
                                          {"friction", 0.75},
                                          {"frictionAir", 0.5},
                                          {"collision_mask", 6U}},
                                         {{{{"label", "lid"}, {"isSensor", true}}, Box{0, 8, 20, 10}},
                                          {{}, Polygon{{{0, 0}, {8, 8}, {8, 0}, {0, 8}}}}}},
                                        {{{"name", "ball"},
                                          {"currentImageName", "gone.png"},
                                          {"size", QSize(8, 12)},
                                          {"dynamic", false}},
                                         {{{{"type", "POLYGON"}}, Circle{{4, 3}, 2}}}}}));
    }
    static RunSet pixelsOfBody(const QJsonValue &body)
    {
        std::vector<Shape> shapes;
        for (const QJsonValue fixture : body["fixtures"].toArray()) {
            if (const QJsonValue circle = fixture["circle"]; circle.isObject())
                shapes.emplace_back(
                    Circle{{circle["x"].toDouble(), circle["y"].toDouble()}, circle["radius"].toDouble()});
            for (const QJsonValue piece : fixture["vertices"].toArray()) {
                Polygon polygon;
                for (const QJsonValue point : piece.toArray())
                    polygon.outline.push_back({point["x"].toDouble(), point["y"].toDouble()});
                shapes.emplace_back(polygon);
            }
        }
        return RunSet::coveredBy(shapes);
    }

private slots:
    void aStaleImagePathIsSaidOnlyWhenThePictureMayBeAnother()
    {
        m_scratch.write("moved/lid.png", solidImage(20, 10));
        const auto warningsFor = [&](const char *image, QSize size) {
            const QString path = m_scratch.write(
                "moved/p.pes",
                pesFile("box2d", {{{{"name", "lid"}, {"currentImageName", image}, {"size", size}}, {}}}));
            return importAsset(path)->warnings.join(u' ');
        };
        QCOMPARE(warningsFor(R"(C:\art\lid.png)", {20, 10}), "");
        VERIFY_CONTAINS(warningsFor("../art/lid.jpg", {20, 10}), "using lid.png");
        VERIFY_CONTAINS(warningsFor("../art/lid.png", {20, 12}), "using lid.png");
    }

    void tiledPropertiesAreReadAndStayAsTheyWereWritten()
    {
        m_scratch.write("ice.png", solidImage(8, 8));
        const QByteArray own =
            quoted("<properties><property name='tint' type='color' value='#ff102030'/><property "
                   "name='friction' type='float' value='0.50'/></properties>");
        const QString path = m_scratch.write(
            "ice.tsx",
            QByteArray("<tileset tilewidth='8' tileheight='8'><image source='ice.png'/><tile id='0'>" + own
                       + "<objectgroup><object width='4' height='4'><properties><property name='one_way' "
                         "type='bool' value='true'/></properties></object></objectgroup></tile></tileset>"));
        VERIFY_CONTAINS(exported(path, "godot4"), "friction");
        const QString map = m_scratch.write(
            "rink.tmx",
            QByteArray("<map tilewidth='8' tileheight='8'><tileset firstgid='1' source='ice.tsx'/></map>"));
        const QString refitted = exported(map, "tiled", {"--shape", "box"});
        VERIFY_CONTAINS(refitted, "type=\"color\"");
        VERIFY_CONTAINS(refitted, "0.50");
        QCOMPARE(refitted.count("<property "), 3);
        const QString tileset = exported(map, "godot4-tileset");
        VERIFY_CONTAINS(tileset, "friction = 0.5");
        VERIFY_CONTAINS(tileset, "polygon_0/one_way = true");
    }

    void aPesOpensWithItsBodies()
    {
        const Result<Imported> imported = importAsset(crateAndBall());
        VERIFY_OK(imported);
        QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"crate", "ball"}));
        const Frame crate = imported->asset.frame(0);
        QCOMPARE(crate.pivot(), (Vec2{5, 8}));
        QCOMPARE(crate.hitboxes.size(), 3);
        QCOMPARE(boundsOf(crate.hitboxes[0].shape).toQt(), QRectF(0, 0, 20, 2));
        const Frame ball = imported->asset.frame(1);
        QCOMPARE(ball.art.size(), QSize(8, 12));
        QVERIFY(ball.hitboxes.at(0).shape == Shape(Circle{{4, 9}, 2}));
        VERIFY_CONTAINS(imported->warnings.join(u'\n'),
                        "body 'ball': it keeps its shapes, but has no picture");
        QCOMPARE(firstCutThatOpens(m_scratch, "cut.pes", contentsOf(crateAndBall())), -1);
    }

    void aPesExportsForPhaserUnderTheSameKeys()
    {
        const QJsonDocument bodies = QJsonDocument::fromJson(exported(crateAndBall(), "phaser"));
        const QJsonValue crate = bodies["crate"];
        QCOMPARE((QJsonArray{crate["isStatic"], crate["density"], crate["friction"], crate["frictionAir"],
                             crate["collisionFilter"]["mask"]}),
                 (QJsonArray{true, 0.1, 0.75, 0.5, 6}));
        QCOMPARE((QJsonArray{crate["fixtures"][0]["label"], crate["fixtures"][0]["isSensor"],
                             crate["fixtures"][1]["isSensor"]}),
                 (QJsonArray{"lid", true, false}));
        QVERIFY(crate["fixtures"][1]["density"].isUndefined());
        QCOMPARE(bodies["ball"]["isStatic"], false);
    }

    void aRealPesGivesWhatPhysicsEditorExported()
    {
        const QString folder = sharedPath("corpus/peers");
        if (folder.isEmpty())
            QSKIP("HITLAB_SHARED is not set");
        const QJsonObject ours =
            QJsonDocument::fromJson(exported(folder + "/physicseditor-phaser-matter/physics.pes", "phaser"))
                .object();
        QJsonObject theirs =
            QJsonDocument::fromJson(contentsOf(folder + "/physicseditor-phaser-matter/physics.json"))
                .object();
        theirs.remove("generator_info");
        QCOMPARE(ours.keys(), theirs.keys());
        for (const QString &name : ours.keys()) {
            const QJsonObject body = theirs.value(name).toObject();
            for (const QString &key : body.keys()) {
                if (body[key].isDouble())
                    QCOMPARE(static_cast<float>(ours[name][key].toDouble(-1)),
                             static_cast<float>(body[key].toDouble()));
                else if (key != u"fixtures")
                    QCOMPARE(ours[name][key], body[key]);
            }
            // PhysicsEditor's own pieces leave a sliver of the spinner's outline uncovered.
            const RunSet mine = pixelsOfBody(ours[name]);
            QVERIFY2(name == u"spinner"
                         ? std::abs(mine.count() - pixelsOfBody(body).count()) < mine.count() / 200
                         : mine == pixelsOfBody(body),
                     qPrintable(name));
        }

        const Asset kenney = importAsset(folder + "/physicseditor-love2d-kenney/ExampleObjects.pes")->asset;
        const QJsonDocument recorded =
            QJsonDocument::fromJson(contentsOf(folder + "/physicseditor-love2d-kenney/ExampleObjects.json"));
        for (int index = 0; index < kenney.frameCount(); ++index) {
            const Frame frame = kenney.frame(index);
            const Physics physics = Physics::ofBody(frame, {});
            const QJsonValue fixture = recorded[frame.name]["fixtures"][0];
            QCOMPARE(physics.category.value_or(1), fixture["filter"]["categoryBits"].toInteger());
            QCOMPARE(physics.isStatic.value_or(false), recorded[frame.name]["static"].toBool());
        }
    }

    void bodiesStayApartAndKeepTheirNames()
    {
        const QJsonObject bodies =
            QJsonDocument::fromJson(exported(crateAndBall(), "phaser", {"--one-file", "all"})).object();
        QCOMPARE(bodies.keys(), (QStringList{"ball", "crate"}));
        VERIFY_CONTAINS(exported(crateAndBall(), "godot4", {"--texture", "none"}), "StaticBody2D");
        QCOMPARE(m_run.json().value("files"), (QJsonArray{m_scratch.path("godot4/props.crate.tscn"),
                                                          m_scratch.path("godot4/props.ball.tscn")}));
    }

    void whatTheUserSetsWinsOverTheFileAndIsSaved()
    {
        Scene scene;
        Asset &asset = scene.project.editAsset(scene.project.addAsset(importAsset(crateAndBall())->asset));
        asset.work.properties = {{"friction", 0.25}, {"density", 3.0}, {"restitution", QString("high")}};
        asset.work.editFrame(asset.frameId(1), [](FrameWork &work) {
            work.properties = {{"friction", 0.5}, {"group", -1.0}};
        });
        VERIFY_OK(saveProject(scene, m_scratch.path("p.hitlab")));
        const QJsonValue frames =
            QJsonDocument::fromJson(exported(m_scratch.path("p.hitlab"), "box2d"))["frames"];
        const auto factsOf = [](const QJsonValue &hitbox) {
            return QJsonArray{hitbox["density"], hitbox["friction"], hitbox["mask"], hitbox["group"]};
        };
        QCOMPARE(factsOf(frames[0]["hitboxes"][1]), (QJsonArray{3, 0.25, 6, 0}));
        QCOMPARE(factsOf(frames[1]["hitboxes"][0]), (QJsonArray{3, 0.5, 255, -1}));
        VERIFY_CONTAINS(m_run.err, "restitution must be a number from 0 to 1,000,000, not 'high'");
    }

    void fitTakesFoldersAndNamesTheFiles()
    {
        const Scratch folder;
        folder.write("b/crate.png", solidImage(12, 12));
        folder.write("a.png", contentsOf(":/samples/ring.png"));
        const CommandRun run = runCommand(
            {"fit", folder.path(), "--shape", "auto", "--save", folder.path("p.hitlab"), "--json"});
        QStringList found;
        for (const QJsonValue frame : run.json().value("frames").toArray())
            found += QDir(folder.path()).relativeFilePath(frame["file"].toString()) + u' '
                     + frame["shapes"][0]["type"].toString();
        QCOMPARE(found, (QStringList{"a.png circle", "b/crate.png box"}));
        QCOMPARE(readProject(folder.path("p.hitlab"))->project.assets.size(), 2);
        QCOMPARE(runCommand({"fit", folder.path("a.png"), folder.path("gone.png"), "--save",
                             folder.path("q.hitlab")})
                     .exitCode,
                 2);
        QVERIFY(!QFileInfo::exists(folder.path("q.hitlab")));
    }

    void slopesRunFromCornerToCorner()
    {
        exported(caseFile("slopes/t.png"), "tiled", {"--grid", "16x16"});
        const Asset tiles = importAsset(m_scratch.path("tiled/t.tsx"))->asset;
        exported(caseFile("slopes/t.tsx"), "tiled");
        const Asset drawn = importAsset(m_run.json().value("files")[0].toString())->asset;
        QCOMPARE(boundsOf(tiles.frame(0).hitboxes.at(0).shape), (Box{0, 0, 16, 16}));
        for (int tile = 0; tile < 3; ++tile)
            QVERIFY(std::ranges::is_permutation(asPolygon(tiles.frame(tile).hitboxes.at(0).shape).outline,
                                                asPolygon(drawn.frame(tile).hitboxes.at(0).shape).outline));
    }

    void aConcaveTileCanBeCutUpForMatter()
    {
        QCOMPARE(exported(caseFile("concave-tile/t.tsx"), "tiled").count("<polygon"), 1);
        VERIFY_CONTAINS(m_run.err, "Matter drops small parts");
        QVERIFY(exported(caseFile("concave-tile/t.tsx"), "tiled", {"--convex"}).count("<polygon") > 1);
        QVERIFY(!m_run.err.contains("Matter"));
    }

    void tiled112KeepsCapsulesAndListedPaths()
    {
        m_scratch.write("set/sheet.png", contentsOf(caseFile("tiled-1.12/sheet.png")));
        const QByteArray tileset =
            exported(m_scratch.write("set/t112.tsx", contentsOf(caseFile("tiled-1.12/t112.tsx"))), "tiled",
                     {"--shape", "capsule"});
        // The other tile is a square, whose capsule is a circle.
        QCOMPARE(tileset.count("<capsule"), 1);
        QCOMPARE(tileset.count(quoted("value='../set/step.ogg'")), 2);
    }
};

HITLAB_SUITE(PhysicsFilesTest)

} // namespace hitlab::test

#include "physics_files_test.moc"
