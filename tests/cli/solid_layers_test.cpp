#include "core/edits/track_edits.h"
#include "core/export/export_plan.h"
#include "core/level/outlines.h"
#include "core/model/physics.h"
#include "core/project/project_file.h"
#include "core/project/tilesets.h"
#include "tests/support/imports.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QJsonDocument>

namespace hitlab::test {

/// What is solid in a Tiled map when nobody says.
class SolidLayersTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static QString caseFile(const QString &name) { return HITLAB_SOURCE_DIR "/tests/data/levels/" + name; }
    static QJsonValue levelOf(const QString &path, const QStringList &flags = {})
    {
        const QJsonObject shapes = exportedShapes(path, QStringList{"--level"} + flags);
        return shapes.contains("error") ? shapes["error"] : shapes["frames"][0];
    }
    /// The box around the first hitbox's pieces.
    static QRectF boundsIn(const QJsonValue &level)
    {
        QPolygonF points;
        for (const QJsonValue piece : level["hitboxes"][0]["pieces"].toArray()) {
            for (const QJsonValue point : piece.toArray())
                points += QPointF(point[0].toDouble(), point[1].toDouble());
        }
        return points.boundingRect();
    }
    static QString tiles(const QString &name, const QString &cells, const QString &more = {})
    {
        return "<layer name='" + name + "' width='4' height='2' " + more + "><data encoding='csv'>" + cells
               + "</data></layer>";
    }
    static QString objects(const QString &name, const QString &content)
    {
        return "<objectgroup name='" + name + "'>" + content + "</objectgroup>";
    }
    /// Of 4 x 2 cells of 10 px. Tile 1 is half blank, and tile 2 has a shape of 10 x 2 px.
    QString writeMap(const QString &layers, const QString &tileset = {}) const
    {
        QImage picture = solidImage(20, 10);
        for (int index = 0; index < 50; ++index)
            picture.setPixel(index % 10, index / 10, 0);
        m_scratch.write("t.png", picture);
        return m_scratch.write("m.tmx", ("<map width='4' height='2' tilewidth='10' tileheight='10'><tileset "
                                         "firstgid='1' tilewidth='10' tileheight='10' "
                                         + tileset
                                         + "><image source='t.png'/><tile id='1'><objectgroup><object "
                                           "width='10' height='2'/></objectgroup></tile></tileset>"
                                         + layers + "</map>")
                                            .toUtf8());
    }

private slots:
    void theSolidAreaIsTheGames_data()
    {
        QTest::addColumn<double>("area");
        for (const auto &[name, area] : {std::pair("collides-true/yard.tmx", 1024),
                                         {"collides-true-beside-slope/ramp.tmx", 896},
                                         {"collides-as-text/hall.tmx", 1024},
                                         {"walls-and-camera/cave.tmx", 1024},
                                         {"class-collision/shop.tmx", 1024},
                                         {"tile-class/pit.tmx", 1024},
                                         {"tile-objects/grove.tmx", 1088},
                                         {"template-shapes/wall.tmx", 896},
                                         {"level-image-missing/moved.tmx", 1024},
                                         {"level-without-tileset/painted.tmx", 1024},
                                         {"missing-tileset/m.tmx", 1024},
                                         {"tiled-parallax/m.tmx", 1024},
                                         {"tiled-class-defaults/m.tmx", 2048}})
            QTest::newRow(name) << 1.0 * area;
    }

    void theSolidAreaIsTheGames()
    {
        QFETCH(const double, area);
        const QJsonValue level = levelOf(caseFile(QTest::currentDataTag()));
        QVERIFY2(level.isObject(), qPrintable(level.toString()));
        QCOMPARE(solidArea(level), area);
    }

    void namesDecideOrLeadToAQuestion_data()
    {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<double>("area");
        const QString sky = tiles("sky", "1,1,1,1,1,1,1,1");
        const QString row = "0,0,0,0,1,1,1,1";
        const auto add = [](const char *name, const QString &layers, double area) {
            QTest::newRow(name) << layers << area;
        };
        constexpr double question = -1;
        add("a layer of collision", sky + tiles("CollisionLayer", row, "visible='0'"), 400);
        add("walls over a floor", tiles("ground", "1,1,1,1,1,1,1,1") + tiles("upper_walls", row), 400);
        add("a group of collision", sky + "<group name='Collisions'>" + tiles("rocks", row) + "</group>",
            400);
        add("the only layer is fitted", tiles("Tile Layer 1", row), 200);
        add("a full only layer", sky, question);
        add("ground under a sky", sky + tiles("ground", row), question);
        add("nameless objects may be the walls",
            tiles("art", row) + objects("stuff", "<object width='5' height='5'/>"), question);
        add("named objects are things",
            tiles("art", row) + objects("stuff", "<object name='start' width='5' height='5'/>"), 200);
        add("an object named like a wall",
            sky
                + objects("stuff", "<object name='wall 2' width='5' height='5'/><object name='wall torch' "
                                   "width='9' height='9'/>"),
            25);
        add("a crate among the walls",
            sky
                + objects("Walls", "<object type='crate' width='5' height='5'/><object type='door' x='9' "
                                   "width='5' height='5'/>"),
            25);
        add("walls that objects describe",
            tiles("walls", row) + objects("collision", "<object y='12' width='40' height='8'/>"), 320);
        add("walls that objects partly describe",
            tiles("walls", row) + objects("collision", "<object y='12' width='10' height='8'/>"), question);
        add("walls beside objects",
            tiles("walls", row) + objects("collision", "<object width='10' height='5'/>"), 450);
        add("ground beside platforms", tiles("ground", row) + tiles("platforms", "1,0,0,0,0,0,0,0"),
            question);
        add("a layer to pass through", tiles("Passthrough", row) + tiles("solid", "1,0,0,0,0,0,0,0"),
            question);
        add("walls of which some have shapes", sky + tiles("walls", "0,0,0,0,1,1,2,2"), question);
        add("platforms under objects of collision",
            objects("platforms", "<object width='20' height='10'/>")
                + objects("collision", "<object width='20' height='6'/>"),
            question);
        add("platforms beside objects of collision",
            objects("platforms", "<object y='10' width='20' height='10'/>")
                + objects("collision", "<object width='20' height='6'/>"),
            320);
        add("shadows of walls", tiles("wall shadows", row) + tiles("solid", "1,0,0,0,0,0,0,0"), 100);
        add("shapes on a layer of spikes",
            tiles("spikes", "2,0,0,0,0,0,0,0") + tiles("main", "0,0,0,0,2,2,0,0"), 40);
        add("walls among named things",
            sky
                + objects("obstacles", "<object name='wall' width='5' height='5'/><object name='wall' x='6' "
                                       "width='5' height='5'/><object name='talk' width='9' height='9'/>"),
            question);
        add("water among the collision",
            sky + objects("collision", "<object type='water' width='5' height='5'/>"), 25);
        add("shapes only on placed things", sky + objects("people", "<object gid='2' y='20'/>"), question);
        add("a closed line",
            sky + objects("walls", "<object><polyline points='0,0 10,0 10,10 0,0'/></object>"), 50);
        add("a marked tile object",
            sky + objects("things", "<object gid='1' y='20' width='20' height='20' type='solid'/>"), 400);
    }

    void namesDecideOrLeadToAQuestion()
    {
        QFETCH(const QString, layers);
        QFETCH(const double, area);
        const QJsonValue level = levelOf(writeMap(layers));
        QCOMPARE(level.toString().contains("--solid LAYER") ? -1 : solidArea(level), area);
    }

    void theAnswerIsListedAndRemembered()
    {
        const QString map = writeMap(tiles("sky", "1,1,1,1,1,1,1,1") + tiles("ground", "0,0,0,0,1,1,1,1"));
        const auto usesIn = [](const QStringList &input) {
            QStringList uses;
            for (const QJsonValue layer :
                 runCommand(QStringList{"info", "--json"} + input).json().value("layers").toArray())
                uses += layer["name"].toString() + u'=' + layer["use"].toString();
            return uses.join(u' ');
        };
        QCOMPARE(usesIn({map, "--level"}), "sky=unknown ground=unknown");
        QCOMPARE(solidArea(levelOf(map, {"--solid-fitted", "ground"})), 200);
        VERIFY_CONTAINS(levelOf(map, {"--solid", "grund"}).toString(), "its layers are sky, ground");
        const QString project = m_scratch.path("answered.hitlab");
        QCOMPARE(runCommand({"fit", map, "--level", "--save", project}).exitCode, 2);
        QCOMPARE(runCommand({"fit", map, "--level", "--solid", "ground", "--save", project}).exitCode, 0);
        QCOMPARE(runCommand({"fit", map, "--level", "--save", project}).exitCode, 0);
        QCOMPARE(usesIn({project}), "sky=shapes ground=solid");
    }

    void aTilesetExportedAloneHasTheGroundOfItsLevel()
    {
        const QString project = m_scratch.path("alone.hitlab");
        const QString map = writeMap(tiles("sky", "2,0,0,0,0,0,0,0") + tiles("ground", "0,0,0,0,1,1,1,1"));
        QCOMPARE(runCommand({"fit", map, "--level", "--solid", "ground", "--save", project}).exitCode, 0);
        Scene scene = openProject(project)->scene;
        const Result<AssetId> added =
            loadTileset(scene, TilesetSource(scene.project.assets[0].art->level()->tilesets[0]));
        VERIFY_OK(added);
        VERIFY_OK(saveProject(scene, project));
        const QString tileset = scene.project.findAsset(*added)->name;
        QCOMPARE(solidArea(exportedShapes(project + u'#' + tileset).value("frames")[0]), 100);
    }

    void aProjectKeepsItsOnlyLayerWhenATileGetsAShapeInTiled()
    {
        const QString project = m_scratch.path("only.hitlab");
        QCOMPARE(runCommand({"fit", writeMap(tiles("art", "0,0,0,0,1,1,1,1")), "--level", "--save", project})
                     .exitCode,
                 0);
        writeMap(tiles("art", "2,0,0,0,1,1,1,1"));
        QCOMPARE(solidArea(exportedShapes(project).value("frames")[0]), 220);
    }

    void anOlderProjectKeepsTheLayersThatWereSolid()
    {
        QCOMPARE(solidArea(exportedShapes(caseFile("missing-tileset/p.hitlab")).value("frames")[0]), 1024);
        writeMap(tiles("sky", "1,0,0,0,0,0,0,0") + tiles("ground", "0,0,0,0,1,1,1,1")
                 + objects("walls", "<object x='30' width='5' height='5'/>"));
        m_scratch.write("m.tmx",
                        contentsOf(m_scratch.path("m.tmx")).replace("<object width='10' height='2'/>", ""));
        const QString project =
            m_scratch.write("old.hitlab", quoted("{'format':'hitlab-project','version':3,'assets':[{'name':'"
                                                 "m','files':['m.tmx'],'level':true,'frames':[]}]}"));
        QCOMPARE(solidArea(exportedShapes(project).value("frames")[0]), 250);
    }

    void aLevelThatCannotBeBuiltWholeIsNotExported()
    {
        const QString folder = copyOfCase(m_scratch, "levels/missing-tileset");
        QVERIFY(QFile::remove(folder + "/u.tsx"));
        VERIFY_CONTAINS(levelOf(folder + "/m.tmx").toString(), "u.tsx");
        VERIFY_CONTAINS(exportedShapes(folder + "/p.hitlab").value("error").toString(), "u.tsx");
        const QString wall = copyOfCase(m_scratch, "levels/template-shapes");
        QVERIFY(QFile::remove(wall + "/cell.tx"));
        VERIFY_CONTAINS(levelOf(wall + "/wall.tmx").toString(), "template cannot be read");
    }

    void classesKeepShapesApartAndBringTheirDefaults()
    {
        QCOMPARE(solidArea(levelOf(caseFile("tile-class/pit.tmx")), "Spikes"), 128);
        const QJsonValue hitboxes = levelOf(caseFile("tiled-class-defaults/m.tmx"))["hitboxes"];
        QCOMPARE(hitboxes.toArray().size(), 3);
        QCOMPARE((QJsonArray{hitboxes[0]["kind"], hitboxes[0]["properties"]["damage"],
                             hitboxes[2]["properties"]["one_way"]}),
                 (QJsonArray{"Spike", 10, true}));
    }

    void anOpenLineIsAnOpenChain()
    {
        QCOMPARE(runCommand({"export", caseFile("polyline-ground/hill.tmx"), "--level", "--chains",
                             "--format", "box2d", "--output", m_scratch.path()})
                     .exitCode,
                 0);
        const QJsonValue frame =
            QJsonDocument::fromJson(contentsOf(m_scratch.path("hill.box2d.json")))["frames"][0];
        QCOMPARE((QJsonArray{frame["chains"].toArray().size(), frame["chains"][0].toArray().size(),
                             frame["hitboxes"][0]["open"], frame["polygons"]}),
                 (QJsonArray{1, 4, true, QJsonArray()}));
        QCOMPARE(boundsIn(levelOf(caseFile("polyline-ground/hill.tmx"))), QRectF(0, 8, 64, 10));
    }

    void tilesStandWhereTiledDrawsThem()
    {
        QCOMPARE(boundsIn(levelOf(caseFile("tiled-grid-offset/offset.tmx"))), QRectF(16, 20, 16, 16));
        QCOMPARE(boundsIn(levelOf(caseFile("tiled-grid-offset/turned.tmx"))), QRectF(32, 0, 16, 32));
        const auto placed = [&](const QString &attributes, const QString &tileset = {}) {
            return boundsIn(
                levelOf(writeMap(objects("trees", "<object x='20' y='20' " + attributes + "/>"), tileset)));
        };
        QCOMPARE(placed("gid='2' width='20' height='20'"), QRectF(20, 0, 20, 4));
        QCOMPARE(placed("gid='1073741826'"), QRectF(20, 18, 10, 2));
        QCOMPARE(placed("gid='2' rotation='90'"), QRectF(28, 20, 2, 10));
        QCOMPARE(placed("gid='2'", "objectalignment='center'"), QRectF(15, 15, 10, 2));
    }

    void aTemplateMayPlaceATileAndBeInJson()
    {
        const QString folder = copyOfCase(m_scratch, "levels/missing-tileset");
        m_scratch.write("missing-tileset/things/crate.tj",
                        quoted("{'type':'template','tileset':{'firstgid':1,'source':'../"
                               "t.tsx'},'object':{'gid':1,'width':32,'height':16}}"));
        const QString map = m_scratch.write(
            "missing-tileset/crates.tmx",
            QByteArray("<map width='4' height='2' tilewidth='16' tileheight='16'><tileset firstgid='7' "
                       "source='t.tsx'/>"
                       "<objectgroup><object template='things/crate.tj' x='8' y='32'/></objectgroup></map>"));
        QCOMPARE(boundsIn(levelOf(map)), QRectF(8, 16, 32, 16));
    }

    void propertiesAreReadAsTiledReadsThem()
    {
        const auto hitboxesIn = [](const char *name) { return levelOf(caseFile(name))["hitboxes"]; };
        QCOMPARE(hitboxesIn("tiled-old-group-properties/m.tmx")[0]["properties"]["friction"], 0.1);
        QCOMPARE(hitboxesIn("tiled-property-types/list.tmx")[0]["properties"]["drops.0"], 1);
        QCOMPARE(hitboxesIn("tiled-property-types/mask.tmx")[0]["mask"].toInteger(), 0xFFFFFFFF);
        const QJsonValue texts = hitboxesIn("tiled-property-types/strings.tmx");
        QCOMPARE((QJsonArray{texts.toArray().size(), texts[0]["properties"]["friction"],
                             texts[1]["properties"]["one_way"]}),
                 (QJsonArray{2, 0.1, true}));

        QCOMPARE(runCommand({"export", caseFile("tileset-properties/ledges.tsx"), "--format",
                             "godot4-tileset", "--output", m_scratch.path()})
                     .exitCode,
                 0);
        for (const char *part : {"polygon_0/one_way = true", "friction = 0.0", "collision_layer = 2147483648",
                                 "name = \"sensor\""})
            VERIFY_CONTAINS(contentsOf(m_scratch.path("ledges.tres")), part);
    }

    void aChangedInstanceLeavesItsTemplate()
    {
        const QString folder = copyOfCase(m_scratch, "levels/template-shapes");
        const auto tilesetWith = [&](const QStringList &flags) {
            runCommand(QStringList{"export", folder + "/wall.tmx", "--format", "tiled", "--output",
                                   m_scratch.path("sets")}
                       + flags);
            return contentsOf(m_scratch.path("sets/wall.tsx"));
        };
        VERIFY_CONTAINS(tilesetWith({}), "template-shapes/cell.tx");
        QVERIFY(!tilesetWith({"--shape", "circle"}).contains("cell.tx"));
        QCOMPARE(exportedShapes(m_scratch.path("sets/wall.tsx")).value("frames")[0]["hitboxes"][0]["type"],
                 "circle");
    }

    void charactersAndHazardsAreNotGround()
    {
        const auto placed = [](int x, const QString &name, const QString &property) {
            return QString("<object gid='2' name='%1' x='%2' y='10'><properties>%3</properties></object>")
                .arg(name)
                .arg(x)
                .arg(property);
        };
        const QJsonValue level = levelOf(writeMap(
            tiles("main", "0,0,0,0,2,0,0,0")
            + objects("things", placed(0, "Player", {})
                                    + placed(10, "frog", "<property name='tag' value='enemy'/>")
                                    + placed(20, {}, "<property name='hazard' type='bool' value='true'/>")
                                    + placed(30, "crate", "<property name='tag' value='wood'/>"))));
        for (const char *sensor : {"player", "enemy", "hazard"})
            QCOMPARE(solidArea(level, sensor), 20);
        QCOMPARE(solidArea(level, "body"), 40);
    }

    void aTypePropertyTellsTilesOfOneClassApartAndAnIdDoesNot()
    {
        const auto placed = [](int x, const QString &className, const QString &type) {
            return QString("<object gid='2' type='%1' x='%2' y='10'><properties><property name='TileType' "
                           "value='%3'/>"
                           "<property name='AssetId' "
                           "value='c68e1612-a44b-4535-88d0-7a8a223a95%2'/></properties></object>")
                .arg(className)
                .arg(x)
                .arg(type);
        };
        const QJsonValue level = levelOf(writeMap(objects(
            "things", placed(10, "WorldTile", "Geometry") + placed(20, "WorldTile", "Geometry")
                          + placed(30, "WorldTile", "Spikes") + placed(40, "MovingPlatform", "Geometry"))));
        QCOMPARE(solidArea(level, "Spikes"), 20);
        QCOMPARE(solidArea(level, "MovingPlatform"), 20);
        QCOMPARE(solidArea(level, "body"), 40);
        QCOMPARE(level["hitboxes"].toArray().size(), 3);
    }

    void anExportedTilesetHasTheGroundOfItsLevel()
    {
        const QString map = writeMap(tiles("one way", "0,0,0,0,1,2,0,0"));
        Project project;
        const AssetId tileset = project.addAsset(importAsset(map)->asset);
        project.addAsset(importAsset(map, {.openAs = OpenAs::Level})->asset);
        const Result<PlannedTarget> planned = planTarget(project, {"json", m_scratch.path("out"), {tileset}});
        VERIFY_OK(planned);
        const QList<Frame> &frames = planned->jobs.front().asset.frames;
        QCOMPARE(frames[0].hitboxes.value(0).shape, Shape(Box{0, 0, 10, 10}));
        QVERIFY(isOneWay(frames[0].hitboxes.first()));
        QCOMPARE(frames[1].hitboxes.size(), 1);
        QCOMPARE(boundsOf(frames[1].hitboxes.first().shape).height(), 2);
    }

    void aTileThatAPropertyMakesSolidIsExportedAsItsCell()
    {
        m_scratch.write("three.png", solidImage(30, 10));
        const QString tileset = m_scratch.write(
            "three.tsx", "<tileset name='three' tilewidth='10' tileheight='10'><image source='three.png'/>"
                         "<tile id='0'><objectgroup><object width='10' height='2'/></objectgroup></tile>"
                         "<tile id='1'><properties><property name='solid' type='bool' "
                         "value='true'/></properties></tile></tileset>");
        const QJsonValue frames = exportedShapes(tileset, {})["frames"];
        QCOMPARE(
            (QList{solidArea(frames[0], "body"), solidArea(frames[1], "body"), solidArea(frames[2], "body")}),
            (QList<double>{20, 100, 0}));
        QCOMPARE(
            runCommand({"export", tileset, "--format", "tiled", "--output", m_scratch.path("copy")}).exitCode,
            0);
        QCOMPARE(contentsOf(m_scratch.path("copy/three.tsx")).count("<object "), 1);
    }

    void shapesGivenToAllTilesLeaveTheBackgroundOpen()
    {
        const auto areaWith = [&](const QString &otherLayer) {
            const QString map =
                writeMap(tiles(otherLayer, "1,1,1,1,0,0,0,0") + tiles("collision", "0,0,0,0,1,0,0,0"));
            Project project;
            const AssetId tileset = project.addAsset(importAsset(map)->asset);
            const AssetId level = project.addAsset(importAsset(map, {.openAs = OpenAs::Level})->asset);
            setHitboxes(project.editAsset(tileset), 0, {{"body", "body", Box{0, 5, 10, 10}}});
            mergeOutlines(project);
            double area = 0;
            for (const Hitbox &outline : project.findAsset(level)->frame(0).hitboxes)
                area += std::abs(signedArea(asPolygon(outline.shape).outline));
            return area;
        };
        QCOMPARE(areaWith("Background"), 50);
        QCOMPARE(areaWith("things"), 250);
    }

    void aHazardIsASensorInItsTilesetToo()
    {
        m_scratch.write("two.png", solidImage(20, 10));
        const QString tileset = m_scratch.write(
            "two.tsx",
            "<tileset name='two' tilewidth='10' tileheight='10'><image source='two.png'/>"
            "<tile id='0'><objectgroup><object width='10' height='2'/></objectgroup></tile>"
            "<tile id='1'><properties><property name='hazard' type='bool' value='true'/></properties>"
            "<objectgroup><object width='10' height='2'/></objectgroup></tile></tileset>");
        const CommandRun run = runCommand(
            {"export", tileset, "--format", "godot4-tileset", "--output", m_scratch.path("hazard")});
        VERIFY_CONTAINS(run.err, "sensors are on physics layer 32");
        const QByteArray text = contentsOf(m_scratch.path("hazard/two.tres"));
        VERIFY_CONTAINS(text, "0:0/0/physics_layer_0/polygon_0");
        VERIFY_CONTAINS(text, "1:0/0/physics_layer_1/polygon_0");
    }

    void aLargePropOverhangsTheGridOfAGodotTileSet()
    {
        m_scratch.write("ground.png", solidImage(10, 10));
        m_scratch.write("tree.png", solidImage(20, 25));
        const QString tileset = m_scratch.write(
            "mixed.tsx",
            "<tileset name='mixed' tilewidth='20' tileheight='25' columns='0'>"
            "<tile id='0'><image source='ground.png'/></tile><tile id='1'><image source='ground.png'/></tile>"
            "<tile id='2'><image source='tree.png'/></tile></tileset>");
        m_scratch.write("mixed/project.godot", QByteArray("config_version=5"));
        QCOMPARE(
            runCommand({"export", tileset, "--format", "godot4-tileset", "--output", m_scratch.path("mixed")})
                .exitCode,
            0);
        VERIFY_CONTAINS(contentsOf(m_scratch.path("mixed/mixed.tres")), "tile_size = Vector2i(10, 10)");
        // Read back, each tile stands on the bottom left of its cell, and its shape lies on its picture.
        const Asset tiles = importAsset(m_scratch.path("mixed/mixed.tres"))->asset;
        for (const auto &[tile, wanted] :
             {std::pair(0, QRectF(-5, -5, 10, 10)), {2, QRectF(-5, -20, 20, 25)}}) {
            const Frame frame = tiles.frame(tile);
            QCOMPARE(boundsOf(frame.hitboxes.at(0).shape).translated(-frame.pivot()).toQt(), wanted);
            QCOMPARE(Box::of(tiles.silhouette(tile)->mask().bounds()).translated(-frame.pivot()).toQt(),
                     wanted);
        }
    }

    void objectsOfTheClassPlatformStayApartFromTheWalls()
    {
        const QJsonValue level = levelOf(writeMap(objects(
            "collisions",
            "<object width='10' height='20'/><object type='Platform' x='10' width='10' height='2'/>")));
        QCOMPARE(level["hitboxes"].toArray().size(), 2);
        QCOMPARE(level["hitboxes"][1]["properties"]["class"], "Platform");
        QCOMPARE(solidArea(level, "body"), 220);
    }
};

HITLAB_SUITE(SolidLayersTest)

} // namespace hitlab::test

#include "solid_layers_test.moc"
