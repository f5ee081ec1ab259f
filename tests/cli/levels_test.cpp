#include "core/edits/track_edits.h"
#include "core/level/level_warnings.h"
#include "core/level/tile_index.h"
#include "core/mask/islands.h"
#include "core/mask/pixel_rows.h"
#include "core/mask/run_set.h"
#include "core/model/physics.h"
#include "core/project/project_file.h"
#include "core/simulation/walker.h"
#include "tests/support/byte_writer.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "core/level/level_edits.h"
#include "core/level/outlines.h"
#include "core/level/solid_layers.h"
#include <zlib.h>
#include <zstd.h>

namespace hitlab::test {

/// Tiled maps as levels, and their chains.
class LevelsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    /// No flip of the last one is like another, and its shape is its art.
    const QList<QStringList> m_tiles{{"####", "####", "####", "####"}, {"###.", "#...", "....", "...."}};
    const QString m_tileset =
        "<tileset firstgid='5' name='t' tilewidth='4' tileheight='4'><image source='t.png'/>"
        "<tile id='0'><objectgroup><object x='0.1' width='3.8' height='4'/></objectgroup></tile>"
        "<tile id='1'><objectgroup><object><polygon points='0,0 3,0 3,1 1,1 1,2 "
        "0,2'/></object></objectgroup></tile></tileset>";

    static Result<Imported> openLevel(const QString &path, const QStringList &solidLayers = {})
    {
        Result<Imported> level = importAsset(path, {.openAs = OpenAs::Level});
        if (level && chooseLayers(level->asset, solidLayers, LayerUse::Solid))
            mergeOutlines(level->asset);
        return level;
    }

    Result<Imported> open(const QString &layers, const QString &attributes = "width='9' height='7'") const
    {
        const QString map =
            "<map tilewidth='4' tileheight='4' " + attributes + u'>' + m_tileset + layers + "</map>";
        return openLevel(m_scratch.write("m.tmx", map.toUtf8()));
    }
    static QString csvOf(const QList<quint32> &cells)
    {
        QStringList numbers;
        for (const quint32 cell : cells)
            numbers += QString::number(cell);
        return numbers.join(u",\n");
    }
    static QString layerOf(const QString &data, const QString &size = "width='9' height='7'")
    {
        return "<layer name='ground' " + size + u'>' + data + "</layer>";
    }
    static QList<quint32> randomCells(quint32 seed)
    {
        Dice dice(seed);
        QList<quint32> cells;
        while (cells.size() < 63)
            cells += dice.oneIn(4) ? 0 : static_cast<quint32>(dice.between(0, 7)) << 29 | dice.between(5, 6);
        return cells;
    }
    /// Pixel by pixel, as Tiled's manual describes the flips.
    QString pictureOf(const QList<quint32> &cells) const
    {
        QStringList rows;
        for (int y = 0; y < 28; ++y) {
            QString &row = rows.emplace_back();
            for (int x = 0; x < 36; ++x) {
                const quint32 cell = cells[y / 4 * 9 + x / 4];
                QPoint at((cell >> 31 & 1) != 0 ? 3 - x % 4 : x % 4,
                          (cell >> 30 & 1) != 0 ? 3 - y % 4 : y % 4);
                at = (cell >> 29 & 1) != 0 ? at.transposed() : at;
                row += cell == 0 ? QChar(u'.') : m_tiles[(cell & 15) - 5][at.y()][at.x()];
            }
        }
        return rows.join(u'/');
    }
    static QByteArray packed(QByteArray bytes, const QString &compression)
    {
        QByteArray out(bytes.size() + 128, 0);
        if (compression == u"zstd")
            return out.left(
                static_cast<qsizetype>(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1)));
        if (compression != u"gzip")
            return compression.isEmpty() ? bytes : deflated(bytes);
        const auto sum = static_cast<qint64>(
            crc32(0, reinterpret_cast<const Bytef *>(bytes.data()), static_cast<uInt>(bytes.size())));
        return ByteWriter()
            .bytes({0x1F, 0x8B, 8})
            .zeros(7)
            .raw(deflated(bytes).mid(2).chopped(4))
            .little(4, {sum, bytes.size()});
    }

private slots:
    void initTestCase()
    {
        QStringList rows;
        for (int y = 0; y < 4; ++y)
            rows += m_tiles[0][y] + m_tiles[1][y];
        m_scratch.write("t.png", imageOf(rows));
    }

    void thePictureAndTheOutlinesAreThoseOfTheFlippedTiles()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            const QList<quint32> cells = randomCells(seed);
            const Result<Imported> level = open(layerOf("<data encoding='csv'>" + csvOf(cells) + "</data>"));
            QCOMPARE(picturesOf(level), QStringList{pictureOf(cells)});
            QCOMPARE(level->warnings, QStringList());
            const std::vector<Shape> outlines = shapesOfKind(level->asset.frame(0).hitboxes, "body");
            BitMask covered({36, 28});
            RunSet::coveredBy(outlines).paint(covered, true);
            QCOMPARE(rowsOf(covered).join(u'/'), pictureOf(cells));
            QCOMPARE(outlines.size(), findIslands(covered, Connectivity::Four).boxes.size());
        }
    }

    void everyEncodingGivesTheSameLevel()
    {
        const QList<quint32> cells = randomCells(3);
        ByteWriter bytes;
        QString elements;
        for (const quint32 cell : cells) {
            bytes.little(4, {cell});
            elements += QString("<tile gid='%1'/>").arg(cell);
        }
        QCOMPARE(picturesOf(open(layerOf("<data>" + elements + "</data>"))), QStringList{pictureOf(cells)});
        m_scratch.write("t.tsx", m_tileset.toUtf8());
        const auto openJson = [&](const QString &data) {
            const QString map =
                "{'type':'map','width':9,'height':7,'tilewidth':4,'tileheight':4,'tilesets':[{'firstgid':5,'"
                "source':'t.tsx'}],"
                "'layers':[{'type':'group','layers':[{'type':'tilelayer','width':9,'height':7,"
                + data + "}]}]}";
            return picturesOf(openLevel(m_scratch.write("m.tmj", quoted(map))));
        };
        QCOMPARE(openJson("'data':[" + csvOf(cells) + u']'), QStringList{pictureOf(cells)});
        for (const QString compression : {"", "zlib", "gzip", "zstd"}) {
            const QString text = packed(bytes, compression).toBase64();
            QCOMPARE(picturesOf(open(layerOf("<data encoding='base64' compression='" + compression + "'>\n "
                                             + text + "\n</data>"))),
                     QStringList{pictureOf(cells)});
            QCOMPARE(
                openJson("'encoding':'base64','compression':'" + compression + "','data':'" + text + u'\''),
                QStringList{pictureOf(cells)});
            VERIFY_CONTAINS(errorOf(open(layerOf("<data encoding='base64' compression='" + compression + "'>"
                                                 + text.chopped(12) + "</data>"))),
                            "layer 'ground': its data is damaged");
        }
    }

    void anInfiniteMapKeepsItsOrigin()
    {
        const Result<Imported> level = open(
            "<group offsetx='2'>"
                + layerOf("<data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>0,5</chunk><chunk "
                          "x='0' y='-1' width='2' height='1'>5,0</chunk></data>")
                + "</group>",
            "infinite='1'");
        VERIFY_OK(level);
        const Frame frame = level->asset.frame(0);
        QCOMPARE(frame.hitboxes.size(), 1);
        QCOMPARE(vertexCount(frame.hitboxes[0].shape), 4);
        QCOMPARE(boundsOf(movedBy(frame.hitboxes[0].shape, -frame.pivot())).toQt(), QRectF(-2, -4, 8, 4));
    }

    void whatIsNoLevelIsSaid()
    {
        const QString cells = "<data encoding='csv'>" + csvOf(randomCells(1)) + "</data>";
        VERIFY_CONTAINS(errorOf(open(layerOf(cells), "width='9' height='7' orientation='isometric'")),
                        "m.tmx: the map is isometric");
        VERIFY_CONTAINS(errorOf(open(layerOf(cells, "width='900000' height='900000'"))), "past the limit");
        VERIFY_CONTAINS(errorOf(open(layerOf(cells), "width='90000' height='7'")),
                        "past the limit of 65,536 px a side");
        VERIFY_CONTAINS(errorOf(open({})), "no tile and no shape on any layer");
        const QString warnings =
            open(layerOf("<data encoding='csv'>5,99</data>", "width='2' height='1' visible='0'"))
                ->warnings.join(u'\n');
        VERIFY_CONTAINS(warnings, "1 of its cells name a tile that no tileset has");
    }

    void objectLayersAndPropertiesComeAlong_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("map");
        QTest::newRow("tmx")
            << "m.tmx"
            << "<map tilewidth='4' tileheight='4' width='3' height='2'><tileset firstgid='5' source='p.tsx'/>"
               "<layer name='ground' width='3' height='2'><data encoding='csv'>0,0,0,5,5,6</data></layer>"
               "<group><properties><property name='one_way' type='bool' value='true'/></properties>"
               "<layer name='shelves' width='3' height='2'><data "
               "encoding='csv'>0,5,0,0,0,0</data></layer></group>"
               "<objectgroup name='walls' offsety='1'><object y='-1' width='1' height='4'/><object "
               "name='exit' type='door' x='9' width='2' height='2'/>"
               "<object><point/></object></objectgroup></map>";
        QTest::newRow("tmj")
            << "m.tmj"
            << "{'type':'map','width':3,'height':2,'tilewidth':4,'tileheight':4,'tilesets':[{'firstgid':5,'"
               "source':'p.tsx'}],"
               "'layers':[{'type':'tilelayer','name':'ground','width':3,'height':2,'data':[0,0,0,5,5,6]},"
               "{'type':'group','properties':[{'name':'one_way','type':'bool','value':true}],'layers':["
               "{'type':'tilelayer','name':'shelves','width':3,'height':2,'data':[0,5,0,0,0,0]}]},"
               "{'type':'objectgroup','name':'walls','offsety':1,'objects':[{'y':-1,'width':1,'height':4},"
               "{'name':'exit','type':'door','x':9,'width':2,'height':2},{'point':true}]}]}";
    }
    void objectLayersAndPropertiesComeAlong()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, map);
        m_scratch.write(
            "p.tsx",
            QByteArray("<tileset tilewidth='4' tileheight='4'><image source='t.png'/>"
                       "<tile id='0'><objectgroup><object width='4' height='4'/></objectgroup></tile>"
                       "<tile id='1'><properties><property name='friction' type='float' "
                       "value='0.5'/><property name='sound' value='7'/></properties>"
                       "<objectgroup><object width='4' height='4'><properties><property name='friction' "
                       "type='float' value='0.125'/></properties>"
                       "</object></objectgroup></tile></tileset>"));
        const QString path = m_scratch.write(name, quoted(map));
        const Result<Imported> level = openLevel(path);
        QStringList found;
        const Frame frame = level->asset.frame(0);
        for (const Hitbox &hitbox : frame.hitboxes) {
            const Box box = boundsOf(hitbox.shape);
            QString &line = found.emplace_back(QString("%1 %2,%3-%4,%5")
                                                   .arg(hitbox.name)
                                                   .arg(box.left)
                                                   .arg(box.top)
                                                   .arg(box.right)
                                                   .arg(box.bottom));
            for (const QString property : {"one_way", "friction", "sound"})
                line += hitbox.properties.contains(property)
                            ? u' ' + propertyText(hitbox.properties[property])
                            : QString();
        }
        QCOMPARE(found, (QStringList{"body_outline 0,0-8,8", "body_outline_2 4,0-8,4 true",
                                     "body_outline_3 8,4-12,8 0.125 \"7\"", "exit 9,1-11,3"}));
        QVERIFY(isSensor(frame.hitboxes.last(), {}));
    }

    void fittedSlopesReachTheirCorners()
    {
        QStringList rows;
        for (int y = 0; y < 21; ++y)
            rows += QString(21, u'#') + QString(21 - y, u'.') + QString(y, u'#');
        m_scratch.write("hill.png", imageOf(rows));
        const Asset fitted =
            openLevel(m_scratch.write(
                          "hill.tmx",
                          QByteArray("<map tilewidth='21' tileheight='21' width='3' height='2'><tileset "
                                     "firstgid='1' tilewidth='21' tileheight='21'>"
                                     "<image source='hill.png'/></tileset><layer width='3' height='2'><data "
                                     "encoding='csv'>0,2,1,2,1,1</data></layer></map>")))
                ->asset;
        QVERIFY(std::ranges::is_permutation(asPolygon(fitted.frame(0).hitboxes.at(0).shape).outline,
                                            Ring{{0, 42}, {42, 0}, {63, 0}, {63, 42}}));
        QCOMPARE(levelWarnings(fitted, {}).filter("lips"), QStringList());
    }

    void aLevelWithoutAPictureStaysOnTheMapsOrigin()
    {
        const Result<Imported> level =
            open(layerOf("<data encoding='csv'><chunk x='-3000' y='2' width='1' height='1'>5</chunk>"
                         "<chunk x='3000' y='2' width='1' height='1'>5</chunk></data>"),
                 "infinite='1'");
        const Frame frame = level->asset.frame(0);
        QCOMPARE(frame.pivot(), Vec2{});
        QCOMPARE(boundsOf(frame.hitboxes.at(0).shape).toQt(), QRectF(-12'000, 8, 4, 4));
        QCOMPARE(qAlpha(level->asset.art->level()->overview.pixel(0, 0)), 255);
    }

    void anEditWhileTheMapIsMissingLeavesTheOutlinesFollowing()
    {
        Scene scene;
        Asset &level = scene.project.editAsset(scene.project.addAsset(
            open(layerOf("<data encoding='csv'>5</data>", "width='1' height='1'"))->asset));
        addPoint(level, 0, "start", {1, 1});
        VERIFY_OK(saveProject(scene, m_scratch.path("away.hitlab")));
        Scene unread = readProject(m_scratch.path("away.hitlab"))->scene();
        addPoint(unread.project.assets[0], 0, "goal", {2, 2});
        VERIFY_OK(open(layerOf("<data encoding='csv'>5,5</data>", "width='2' height='1'")));
        VERIFY_OK(loadArt(unread, unread.project.assets[0].id));
        const Frame frame = unread.project.assets[0].frame(0);
        QCOMPARE(frame.hitboxes.size(), 1);
        QCOMPARE(boundsOf(frame.hitboxes[0].shape).width(), 8);
    }

    void tilesThatDifferInAPropertyStayApart()
    {
        const auto outlinesOf = [&](const QString &second, const QString &layer, const QString &cells) {
            const QString box = "<objectgroup><object width='4' height='4'/></objectgroup>";
            const Result<Imported> level = openLevel(m_scratch.write(
                "two.tmx",
                ("<map tilewidth='4' tileheight='4' width='2' height='2'>"
                 "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='t.png'/><tile id='0'>"
                 + box + "</tile><tile id='1'><properties><property " + second + "/></properties>" + box
                 + "</tile></tileset><layer width='2' height='2' " + layer + "><data encoding='csv'>" + cells
                 + "</data></layer></map>")
                    .toUtf8()));
            return QString::number(level->asset.frame(0).hitboxes.size())
                   + levelWarnings(level->asset, {}).join(u' ');
        };
        QCOMPARE(outlinesOf("name='name' value='rock'", "", "1,2,2,1"), "1");
        QCOMPARE(outlinesOf("name='friction' type='int' value='0'", "", "1,2,1,2"), "2");
        QCOMPARE(outlinesOf("name='one_way' type='bool' value='true'", "", "2,2,2,2"), "2");
        QCOMPARE(outlinesOf("name='collidable' type='bool' value='false'", "", "2,2,2,2"), "0");
        QCOMPARE(outlinesOf("name='a'", "parallaxx='0.5'", "1,1,1,1"), "0");
        QCOMPARE(outlinesOf("name='damage' type='int' value='1'", "", "1,2,1,1"), "2");
    }

    void twoMapsShareTheirTilesAndFittedOnesCanBeEdited()
    {
        const QString tileset = m_scratch.write(
            "bare.tsx",
            QByteArray("<tileset tilewidth='4' tileheight='4'><image source='t.png'/></tileset>"));
        Project project;
        project.addAsset(importAsset(tileset)->asset);
        const auto addMap = [&](const QString &name, const QString &cells) {
            const QString path = m_scratch.write(
                name,
                ("<map tilewidth='4' tileheight='4' width='3' height='1'><tileset firstgid='1' "
                 "source='bare.tsx'/>"
                 + layerOf("<data encoding='csv'>" + cells + "</data>", "width='3' height='1'") + "</map>")
                    .toUtf8());
            const AssetId level = project.addAsset(openLevel(path)->asset);
            mergeOutlines(project);
            keepFittedTiles(project, level);
            mergeOutlines(project);
        };
        addMap("one.tmx", "1,0,1");
        QCOMPARE(project.assets[1].frame(0).hitboxes.size(), 2);
        QCOMPARE(unusedTiles(project), (std::set<FrameRef>{{project.assets[0].id, 1}}));
        setHitboxes(project.assets[0], 0, {});
        addMap("other.tmx", "1,0,2");
        // The tile that was emptied stays so in both, and the one that is new has been fitted.
        QCOMPARE(project.assets[1].frame(0).hitboxes.size(), 0);
        QCOMPARE(project.assets[2].frame(0).hitboxes.size(), 1);
        QCOMPARE(project.assets[0].frame(1).hitboxes.size(), 1);
    }

    void theCommandLineNeverFitsALevelsPicture()
    {
        VERIFY_OK(open(layerOf("<data encoding='csv'>5,0,5</data>", "width='3' height='1'"),
                       "width='3' height='1'"));
        const QString map = m_scratch.path("m.tmx");
        const CommandRun run = runCommand(
            {"fit", map, "--level", "--shape", "circle", "--json", "--save", m_scratch.path("fit.hitlab")});
        VERIFY_CONTAINS(run.err, "the fit options do not apply");
        QCOMPARE(run.json().value("frames")[0]["vertices"], 8);
        QVERIFY(
            openProject(m_scratch.path("fit.hitlab"))->scene.project.assets.first().work.frames.isEmpty());

        runCommand({"export", map, m_scratch.path("t.png"), "--level", "--chains", "--format", "box2d",
                    "--output", m_scratch.path("beside")});
        const auto chainsOf = [&](const QString &name) {
            return QJsonDocument::fromJson(
                       contentsOf(m_scratch.path("beside/" + name + ".box2d.json")))["frames"][0]["chains"]
                .toArray()
                .size();
        };
        QCOMPARE(std::pair(chainsOf("m"), chainsOf("t")), (std::pair<qsizetype, qsizetype>(2, 0)));
    }

    void anAddedHitboxLetsTheOutlinesFollowAndAChangedOneDoesNot()
    {
        const auto openCells = [&](const QString &cells) {
            return open(layerOf("<data encoding='csv'>" + cells + "</data>", "width='3' height='1'"),
                        "width='3' height='1'");
        };
        const auto leftEdgesAfterMapChange = [&](const std::function<void(Asset &)> &change) {
            Scene scene;
            change(scene.project.editAsset(scene.project.addAsset(openCells("5,5,5")->asset)));
            const QString path = m_scratch.path("added.hitlab");
            QFile::remove(path);
            const bool isSaved = saveProject(scene, path) && openCells("5,0,5");
            const Result<OpenedProject> opened = openProject(path);
            const Frame frame = opened->scene.project.assets.first().frame(0);
            QString edges = isSaved && opened->warnings.join(u' ').contains("follow neither") ? "stale" : "";
            for (const Hitbox &hitbox : frame.hitboxes)
                edges += QString(" %1").arg(boundsOf(hitbox.shape).left);
            return edges;
        };

        QCOMPARE(leftEdgesAfterMapChange([](Asset &level) {
                     putKey(level, 0, {level.work.tracks.idFor("body_2", "body"), Shape(Box{-9, 0, -5, 4})});
                 }),
                 " 0 8 -9");
        QCOMPARE(leftEdgesAfterMapChange([](Asset &level) {
                     detachOutlines(level);
                     putKey(level, 0, level.keysOf(0).first().moved(Vec2{1, 0}));
                 }),
                 "stale 1");
    }

    void aLevelTooLargeForAPictureKeepsItsOutlines()
    {
        QList<quint32> cells(9000, 5);
        cells[8000] = 0;
        const QString size = "width='9000' height='1'";
        const Result<Imported> level =
            open(layerOf("<data encoding='csv'>" + csvOf(cells) + "</data>", size), size);
        VERIFY_OK(level);
        VERIFY_CONTAINS(level->warnings.join(u'\n'), "too large for a picture");
        const Frame frame = level->asset.frame(0);
        QCOMPARE(frame.hitboxes.size(), 2);
        QCOMPARE(boundsOf(movedBy(frame.hitboxes[1].shape, -frame.pivot())).toQt(),
                 QRectF(32'004, 0, 3996, 4));
        runCommand({"export", m_scratch.path("m.tmx"), "--level", "--vertices", "8", "--chains", "--format",
                    "box2d", "--output", m_scratch.path("long")});
        QCOMPARE(
            QJsonDocument::fromJson(contentsOf(m_scratch.path("long/m.box2d.json")))["frames"][0]["chains"]
                .toArray()
                .size(),
            2);
        const QImage &overview = level->asset.art->level()->overview;
        QCOMPARE(overview.size(), QSize(9000, 1));
        QCOMPARE(std::pair(qAlpha(overview.pixel(7999, 0)), qAlpha(overview.pixel(8000, 0))),
                 std::pair(255, 0));
    }

    void aLevelFollowsTheProjectsTiles()
    {
        const QString tileFile = "t.tsx";
        m_scratch.write("t.tsx", m_tileset.toUtf8());
        const auto writeMap = [&](const QList<quint32> &cells) {
            return m_scratch.write("m.tmx", ("<map tilewidth='4' tileheight='4' width='4' "
                                             "height='1'><tileset firstgid='5' source='t.tsx'/>"
                                             + layerOf("<data encoding='csv'>" + csvOf(cells) + "</data>",
                                                       "width='4' height='1'")
                                             + "</map>")
                                                .toUtf8());
        };
        Scene scene;
        // The level comes first, so that it is read before its tiles are.
        const AssetId level = scene.project.addAsset(openLevel(writeMap({5, 6, 0x80000006, 5}))->asset);
        scene.project.editAsset(level).name = "level";
        const AssetId tiles = scene.project.addAsset(importAsset(m_scratch.path(tileFile))->asset);
        const auto outlinesIn = [](const Project &project) {
            QStringList lines;
            const Frame frame = project.assets.first().frame(0);
            for (const Hitbox &hitbox : frame.hitboxes) {
                BitMask covered({16, 4});
                RunSet::coveredBy({&hitbox.shape, 1}).paint(covered, true);
                lines += QString("%1 %2")
                             .arg(rowsOf(covered).last())
                             .arg(Physics::of(hitbox.properties).friction.value_or(-1));
            }
            return lines;
        };
        setHitboxes(scene.project.editAsset(tiles), 1, {{"body", "body", Box{0, 2, 3, 4}}});
        mergeOutlines(scene.project);
        QCOMPARE(outlinesIn(scene.project), (QStringList{"#######......... -1", ".........####### -1"}));
        QCOMPARE(outlinesOf(scene.project, scene.project.assets[0]), scene.project.assets[0].outlines.value);

        Asset &icy = scene.project.editAsset(tiles);
        icy.work.editFrame(icy.frameId(1), [](FrameWork &work) { work.properties["friction"] = 0.0; });
        const QString path = m_scratch.path(tileFile + ".hitlab");
        VERIFY_OK(saveProject(scene, path));
        writeMap({5, 5, 6, 6});
        const Result<OpenedProject> opened = openProject(path);
        QCOMPARE(opened->warnings, QStringList());
        QCOMPARE(outlinesIn(opened->scene.project),
                 (QStringList{"########........ -1", "........###..... 0", "............###. 0"}));
        QCOMPARE(runCommand({"export", path + "#level", "--chains", "--format", "box2d", "--output",
                             m_scratch.path("followed")})
                     .err,
                 "");
        const QJsonValue frame =
            QJsonDocument::fromJson(contentsOf(m_scratch.path("followed/level.box2d.json")))["frames"][0];
        QCOMPARE(frame["chains"].toArray().size(), 3);

        // The mended tile is drawn anew, so its shape is in doubt.
        const QByteArray picture = contentsOf(m_scratch.path("t.png"));
        m_scratch.write("t.png", imageOf({"########", "########", "####....", "####...."}));
        const QString warned = runCommand({"info", path + "#level"}).err;
        m_scratch.write("t.png", picture);
        VERIFY_CONTAINS(warned, "needs review");
    }

    void chainsFaceOutOfTheSolidAndCatchNothing()
    {
        QList<quint32> cells(63, 5);
        for (int index = 0; index < 63; ++index)
            cells[index] = index % 9 > 0 && index % 9 < 8 && index > 9 && index < 54 ? 0 : 5;
        Scene scene;
        scene.addSprite({.name = "m",
                         .asset = scene.project.addAsset(
                             open(layerOf("<data encoding='csv'>" + csvOf(cells) + "</data>"))->asset),
                         .pose = {.scale = {8, 8}}});
        const Walk walk = walkOver(prepareWorld(scene, {.mergesGround = true}), {});
        QVERIFY(walk.catches.empty());
        QVERIFY(std::ranges::any_of(walk.stretches, [](const Ring &way) {
            return std::abs(way.back().y - 192) < 1 && way.back().x > 240;
        }));

        QCOMPARE(runCommand({"export", m_scratch.path("m.tmx"), "--level", "--chains", "--format", "box2d",
                             "--pixels-per-meter", "4", "--output", m_scratch.path("out")})
                     .err,
                 "");
        const QJsonValue frame =
            QJsonDocument::fromJson(contentsOf(m_scratch.path("out/m.box2d.json")))["frames"][0];
        QCOMPARE(frame["polygons"], QJsonArray());
        QCOMPARE(frame["static"], true);
        QList<double> areas;
        for (const QJsonValue chain : frame["chains"].toArray()) {
            Ring ring;
            for (const QJsonValue point : chain.toArray())
                ring.push_back({point[0].toDouble(), point[1].toDouble()});
            areas += signedArea(ring);
        }
        // With y up, Box2D wants an outline counter-clockwise and a hole the other way.
        QCOMPARE(areas, (QList<double>{63, -35}));
    }

    void eachSortOfSensorIsAnAreaOfItsOwnInGodot()
    {
        const Scratch scratch;
        const QString map = scratch.write(
            "m.tmx",
            QByteArray(
                "<map width='8' height='2' tilewidth='16' tileheight='16'><objectgroup name='collision'>"
                "<properties><property name='sensor' type='bool' value='true'/></properties>"
                "<object name='coin' width='8' height='8'/><object name='coin' x='20' width='8' height='8'/>"
                "<object name='lava' x='40' width='30' height='8'/></objectgroup></map>"));
        runCommand({"export", map, "--level", "--format", "godot4", "--output", scratch.path("out")});
        const QString scene = QString::fromUtf8(contentsOf(scratch.path("out/m.tscn")));
        QCOMPARE(scene.count("parent=\"coin\""), 2);
        QCOMPARE(scene.count("parent=\"lava\""), 1);
    }
};

HITLAB_SUITE(LevelsTest)

} // namespace hitlab::test

#include "levels_test.moc"
