#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/edits/track_edits.h"
#include "core/import/art_folder.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"

#include <QDir>

namespace hitlab::test {

/// Tiled's JSON, its maps, and the blemishes that Tiled puts up with.
class TiledFilesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    const QString m_data = HITLAB_SOURCE_DIR "/tests/data/";

    QString write(const QString &name, const QString &text) const
    {
        return m_scratch->write("set/" + name, quoted(text));
    }

    /// A tileset of the two tiles of pair.png.
    static QString pairWith(const QString &attributes, const QString &content)
    {
        return "<tileset tilewidth='2' tileheight='2' " + attributes + "><image source='pair.png'/>" + content
               + "</tileset>";
    }

    static QString tileWithBox(int id, int width)
    {
        return QStringLiteral(
                   "<tile id='%1'><objectgroup><object id='1' width='%2' height='1'/></objectgroup></tile>")
            .arg(id)
            .arg(width);
    }

    /// The width of each frame's first hitbox, or 0.
    static QList<double> boxWidths(const Result<Imported> &imported)
    {
        QList<double> widths;
        for (const QList<Hitbox> &hitboxes : eachFrame(imported, &Frame::hitboxes))
            widths.append(hitboxes.isEmpty() ? 0 : boundsOf(hitboxes.first().shape).width());
        return widths;
    }

    static QString warningsOf(const Result<Imported> &imported)
    {
        return imported ? imported->warnings.join(u'\n') : QString();
    }

    /// The names of the files that a Tiled export into out/ writes.
    QStringList exportFrom(const QString &input) const
    {
        const CommandRun run =
            runCommand({"export", input, "--format", "tiled", "--output", m_scratch->path("out")});
        return run.exitCode == 0 ? QDir(m_scratch->path("out")).entryList(QDir::Files).filter(".tsx")
                                 : QStringList{run.err};
    }

    /// Through a project, so that no tile is fitted.
    QStringList exportEdited(
        const QString &input, const std::function<void(Asset &)> &edit = [](Asset &) {}) const
    {
        const Result<Imported> imported = importAsset(input);
        if (!imported)
            return {imported.error().message};
        Project project;
        edit(project.editAsset(project.addAsset(imported->asset)));
        return saveProject({project}, m_scratch->path("p.hitlab")) ? exportFrom(m_scratch->path("p.hitlab"))
                                                                   : QStringList();
    }

    QString exported(const QString &name) const { return contentsOf(m_scratch->path("out/" + name)); }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("set/pair.png", imageOf({"###.", "##.."}));
    }

    void aJsonTilesetAndAMapOpenWithTheirShapes()
    {
        for (const char *name : {"t.tsj", "m.tmx"}) {
            const Result<Imported> imported = importAsset(m_data + "tiled-json/" + name);
            QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"0", "1"}));
            const QList<QList<Hitbox>> expected{{{"body", "body", Box{0, 4, 8, 8}}}, {}};
            QVERIFY(eachFrame(imported, &Frame::hitboxes) == expected);
            QCOMPARE(warningsOf(imported), "");
        }
    }

    /// Tiled 1.8.2 wrote tileset.tsj from tileset.tsx.
    void aJsonTilesetIsExportedAsTheTsxThatItWasMadeFrom()
    {
        m_scratch->write("set/sheet.png", solidImage(19, 19));
        QString expected = contentsOf(m_data + "tileset.tsx");
        expected.remove(QRegularExpression(" <!--.*\n"))
            .replace("\"sheet.png", "\"../set/sheet.png")
            .replace("\"step.wav", "\"../set/step.wav")
            .replace(">two\nlines &amp; more</property>", " value=\"two&#10;lines &amp; more\"/>");
        for (const char *name : {"set/ground.tsj", "set/ground.json"}) {
            QCOMPARE(exportEdited(m_scratch->write(name, contentsOf(m_data + "tileset.tsj"))),
                     QStringList{"ground.tsx"});
            QCOMPARE(exported("ground.tsx"), expected);
        }
    }

    void jsonOfEveryVersionKeepsItsData_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("xml");
        const auto row = [](const char *name, const QString &json, const QString &xml) {
            QTest::newRow(name) << json << xml;
        };
        row("keyed tiles",
            "'tiles': {'1': {'terrain': [0, -1, -1, 0], 'objectgroup': {'objects': [{'width': 1, 'height': "
            "1}]}}, '0': {'probability': 0.25}}, 'tileproperties': {'1': {'hp': 3}}, 'tilepropertytypes': "
            "{'1': {'hp': 'int'}}",
            "<tile id='0' probability='0.25'/><tile id='1' terrain='0,,,0'><properties><property name='hp' "
            "type='int' value='3'/></properties><objectgroup><object width='1' height='1'/>");
        row("terrains", "'terrains': [{'name': 'mud', 'tile': 1}]",
            "<terraintypes><terrain name='mud' tile='1'/>");
        row("class",
            "'properties': [{'name': 'c', 'type': 'class', 'propertytype': 'C', 'value': {'on': true, 'at': "
            "{'x': 0.5}}}]",
            "<property name='c' type='class' propertytype='C'><properties><property name='on' type='bool' "
            "value='true'/><property name='at' type='class'><properties><property name='x' type='float' "
            "value='0.5'/>");
        row("list",
            "'properties': [{'name': 'l', 'type': 'list', 'value': [{'type': 'file', 'value': 'a.ogg'}]}]",
            "type='list'><item type='file' value='../set/a.ogg'/>");
        row("large number", "'properties': [{'name': 'n', 'type': 'int', 'value': 2000000000}]",
            "value='2000000000'");
        row("transformations", "'transformations': {'hflip': true, 'vflip': false}",
            "<transformations hflip='1' vflip='0'/>");
        row("template",
            "'tiles': [{'id': 0, 'objectgroup': {'objects': [{'template': 'a.tj', 'rotation': 0}]}}]",
            "<object template='../set/a.tj' rotation='0'/>");
        row("hidden text",
            "'tiles': [{'id': 0, 'objectgroup': {'objects': [{'visible': false, 'text': {'text': 'a<b', "
            "'wrap': true}}]}}]",
            "<object visible='0'><text wrap='1'>a&lt;b</text>");
    }

    void jsonOfEveryVersionKeepsItsData()
    {
        QFETCH(const QString, json);
        QFETCH(const QString, xml);
        QCOMPARE(exportEdited(
                     write("a.json", "{'tilewidth': 2, 'tileheight': 2, 'image': 'pair.png', " + json + "}")),
                 QStringList{"a.tsx"});
        VERIFY_CONTAINS(exported("a.tsx").remove(QRegularExpression("\n *")), quoted(xml));
    }

    void aMapOpensAsItsTilesetsAndExportsEach_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("tmx") << "level.tmx"
                             << "<map version='1.9'>" + pairWith("firstgid='1' name='a/b'", tileWithBox(1, 3))
                                    + "<tileset firstgid='3' source='more/walls.tsx'/><tileset firstgid='5' "
                                      "source='more/deep.tsj'/></map>";
        const QString tilesets =
            "'tilesets': [{'firstgid': 1, 'name': 'a/b', 'tilewidth': 2, 'tileheight': 2, 'image': "
            "'pair.png', 'tiles': [{'id': 1, 'objectgroup': {'objects': [{'width': 3, 'height': 1}]}}]}, "
            "{'firstgid': 3, 'source': 'more/walls.tsx'}, {'firstgid': 5, 'source': 'more/deep.tsj'}], "
            "'version': '1.9'}";
        const QString layers = "'layers': [{'data': [" + QString("0, ").repeated(100'000) + "0]}], ";
        QTest::newRow("tmj") << "level.tmj"
                             << "{" + layers + tilesets;
        QTest::newRow("json") << "level.json"
                              << "{'height': 1, " + layers + tilesets;
    }

    void aMapOpensAsItsTilesetsAndExportsEach()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        m_scratch->write("set/more/pair.png", imageOf({"#...", "...#"}));
        const QString walls = write(
            "more/walls.tsx",
            pairWith(
                "",
                tileWithBox(0, 4)
                    + "<tile id='1'><animation><frame tileid='1'/><frame tileid='0'/></animation></tile>"));
        write("more/deep.tsj", "{'tiles': [{'id': 7, 'image': '../pair.png'}]}");
        const QString path = write(name, text);
        const Result<Imported> imported = importAsset(path);
        QCOMPARE(picturesOf(imported), (QStringList{"##/##", "#./..", "#./..", "../.#", "###./##.."}));
        QCOMPARE(eachFrame(imported, &Frame::name),
                 (QStringList{"a_b/0", "a_b/1", "walls/0", "walls/1", "deep/7"}));
        QCOMPARE(boxWidths(imported), (QList<double>{0, 3, 4, 0, 0}));
        QCOMPARE(imported->asset.art->animations.first().frames(), (QList{3, 2}));
        QVERIFY(imported->asset.art->pages.contains(walls));
        QCOMPARE(warningsOf(imported), "");

        const auto edit = [](Asset &asset) {
            setHitboxes(asset, 0, {{"a", "hurt", Box{0, 0, 1, 1}}});
            setHitboxes(asset, 3, {{"b", "hurt", Box{0, 0, 2, 1}}});
        };
        QCOMPARE(exportEdited(path, edit), (QStringList{"a_b.tsx", "deep.tsx", "walls.tsx"}));
        QCOMPARE(boxWidths(importAsset(m_scratch->path("out/a_b.tsx"))), (QList<double>{1, 3}));
        QCOMPARE(boxWidths(importAsset(m_scratch->path("out/walls.tsx"))), (QList<double>{4, 2}));
        VERIFY_CONTAINS(exported("walls.tsx"), "../set/more/pair.png");
        VERIFY_CONTAINS(exported("a_b.tsx"), quoted("class='hurt'"));
        QVERIFY(!exported("a_b.tsx").contains("firstgid"));
    }

    void aMapOutlivesATilesetThatCannotBeRead()
    {
        // A picture under the name of the map or the tileset stands in for neither.
        m_scratch->write("set/level.png", solidImage(2, 2));
        m_scratch->write("set/gone.png", solidImage(2, 2));
        m_scratch->write("set/latin.tsx", quoted(pairWith("name='X'", {})).replace("X", "\xE9"));
        const QString broken = "<tileset source='gone.tsx'/><tileset source='level.tmx'/>"
                               + pairWith("name='lost'", {}).replace("pair.png", "lost.png");
        const Result<Imported> imported =
            importAsset(write("level.tmx", "<map>" + broken + "<tileset source='LATIN.tsx'/></map>"));
        QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"LATIN/0", "LATIN/1"}));
        QVERIFY(!imported->asset.art->pages.contains(m_scratch->path("set/level.tmx")));
        for (const QString &part : QStringList{"'gone.tsx' is left out: there is no such file",
                                               "'level.tmx' is left out: it is a map",
                                               "'lost.png' is missing", invalidTextWarning()})
            VERIFY_CONTAINS(warningsOf(imported), part);
        QCOMPARE(warningsOf(imported).contains("using latin.tsx"),
                 !QFileInfo::exists(m_scratch->path("set/LATIN.tsx")));

        VERIFY_CONTAINS(errorOf(importAsset(write("level.tmx", "<map>" + broken + "</map>"))),
                        "level.tmx: its tileset 'gone.tsx'");
        VERIFY_CONTAINS(errorOf(importAsset(write("level.tmx", "<map/>"))), "has no tileset");
    }

    void theLimitsHoldForAllOfAMap()
    {
        m_scratch->write("set/large.png", solidImage(256, 200));
        const QString large = "<tileset tilewidth='1' tileheight='1'><image source='large.png'/></tileset>";
        VERIFY_CONTAINS(errorOf(importAsset(write("a.tmx", "<map>" + large.repeated(2) + "</map>"))),
                        "65,536");
        VERIFY_CONTAINS(errorOf(importAsset(write("a.tmx", "<map>" + large.repeated(5000) + "</map>"))),
                        "4,096");

        const auto withClasses = [&](int count) {
            QString objects;
            for (int i = 0; i < count; ++i)
                objects += QStringLiteral("<object type='c%1' width='1' height='1'/>").arg(i);
            return importAsset(write(
                "a.tsx", pairWith("", "<tile id='0'><objectgroup>" + objects + "</objectgroup></tile>")));
        };
        VERIFY_OK(withClasses(128));
        VERIFY_CONTAINS(errorOf(withClasses(limits::hitboxKinds)), "the classes");
    }

    void aFolderLeavesOutItsMapsAndKeepsTheirTilesets()
    {
        const QString tileset = write("a.tsx", pairWith("", {}));
        const QString json = write("b.tsj", "{'tilewidth': 2, 'tileheight': 2, 'image': 'pair.png'}");
        write("one.tmx", "<map><tileset source='a.tsx'/></map>");
        for (const char *name : {"two.tmj", "three.json"})
            write(name, "{'infinite': false, 'tilesets': [{'firstgid': 1, 'source': 'b.tsj'}]}");
        const FolderArt art = findArtIn(m_scratch->path("set"), [](const QString &) { return true; });
        QCOMPARE(art.files, (QStringList{tileset, json}));
        QCOMPARE(art.warnings, QStringList());
    }

    void anAtlasWithTiledsWordsStaysAnAtlas()
    {
        QCOMPARE(
            picturesOf(importAsset(write("a.json", "{'tilewidth': 2, 'frames': {'a': {'frame': {'x': 1, 'y': "
                                                   "0, 'w': 3, 'h': 1}}}, 'meta': {'image': 'pair.png'}}"))),
            QStringList{"##."});
    }

    void whatTiledLoadsOpensWithAWarning_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<QList<double>>("widths");
        const auto row = [](const char *name, const QString &text, const QString &warning,
                            const QList<double> &widths) {
            QTest::newRow(name) << text << warning << widths;
        };
        const QString box = tileWithBox(0, 3);
        row("twice", pairWith("", box + tileWithBox(0, 5) + "<tile id='0'/>"), "tile 0: it is listed twice",
            {5, 0});
        row("no id", pairWith("", QString(box).replace("id='0'", "id='a'")), "its id 'a'", {3, 0});
        row("comma", pairWith("", QString(box).replace("id='1'", "id='1' x='1,5'")),
            "tile 0: object 1: its x '1,5' is not a number", {3, 0});
        row("margin", pairWith("margin='none'", box), "its margin 'none'", {3, 0});
        row("fraction", pairWith("margin='0.2'", box), "its margin '0.2' is not a whole number", {3, 0});
        row("past the sheet", pairWith("", box + tileWithBox(2, 1)), "tile 2: it has shapes but no picture",
            {3, 0});
        row("animation", pairWith("", "<tile id='0'><animation><frame tileid='9'/></animation></tile>"),
            "skips the tile '9'", {0, 0});
        row("key", pairWith("", box).replace("<image", "<image trans='pink!'"), "'pink!' is not a colour",
            {3, 0});
        row("wider sheet", pairWith("", box).replace("<image", "<image width='6'"), "saved for 3", {3, 0});
        row("layer offset", pairWith("", QString(box).replace("<objectgroup", "<objectgroup offsety='1'")),
            "offsety", {3, 0});
        row("template", pairWith("", QString(box).replace("id='1'", "template='a.tx'")),
            "its template a.tx: no such file", {0, 0});
        const QString second = "<tile id='1'><image source='pair.png'/></tile></tileset>";
        row("lost picture", "<tileset><tile id='0'><image source='gone.png'/></tile>" + second,
            "tile 0: it is left out", {0});
        row("resized picture",
            "<tileset><tile id='0'><image source='pair.png' width='8' height='4'/></tile>" + second,
            "saved for 8 x 4", {0, 0});
    }

    void whatTiledLoadsOpensWithAWarning()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, warning);
        QFETCH(const QList<double>, widths);
        const Result<Imported> imported = importAsset(write("a.tsx", text));
        VERIFY_OK(imported);
        QCOMPARE(boxWidths(imported), widths);
        VERIFY_CONTAINS(warningsOf(imported), warning);
        QCOMPARE(exportFrom(m_scratch->path("set/a.tsx")), QStringList{"a.tsx"});
    }

    void picturesAreCutAsTiledCutsThem()
    {
        const Result<Imported> parts = importAsset(write(
            "a.tsx", "<tileset><tile id='0' x='2' width='3' height='1'><image source='pair.png'/></tile>"
                     "<tile id='1' width='0' height='0'><image source='pair.png'/></tile></tileset>"));
        QCOMPARE(picturesOf(parts), (QStringList{"#..", "###./##.."}));
        VERIFY_CONTAINS(warningsOf(parts), "tile 0: its x, y, width and height reach past");
        QCOMPARE(picturesOf(importAsset(write("a.tsx", pairWith("spacing='-1'", {})))),
                 (QStringList{"##/##", "##/#.", "#./.."}));

        const QString base64 = encoded(imageOf({"#.#"})).toBase64();
        for (const QString &image :
             QStringList{"<image format='png'><data encoding='base64'>\n " + base64 + "\n</data></image>",
                         "<image source='data:image/png;base64," + base64 + "'/>"}) {
            QCOMPARE(exportFrom(write("a.tsx", "<tileset><tile id='0'>" + image + "</tile></tileset>")),
                     QStringList{"a.tsx"});
            QCOMPARE(picturesOf(importAsset(m_scratch->path("out/a.tsx"))), QStringList{"#.#"});
        }
    }

    void anEditReachesTheListingThatTiledUses()
    {
        const QString twoGroups = tileWithBox(1, 3).replace(
            "</tile>", "<objectgroup><object width='4' height='1'/></objectgroup></tile>");
        const QString path = write("a.tsx", pairWith("", tileWithBox(0, 3) + tileWithBox(0, 5) + twoGroups));
        QCOMPARE(boxWidths(importAsset(path)), (QList<double>{5, 4}));
        exportEdited(path, [](Asset &asset) {
            setHitboxes(asset, 0, {{"body", "body", Box{0, 0, 2, 1}}});
            setHitboxes(asset, 1, {});
        });
        QCOMPARE(boxWidths(importAsset(m_scratch->path("out/a.tsx"))), (QList<double>{2, 0}));
    }

    void aCutOffFileIsRefused()
    {
        m_scratch->write("t.png", contentsOf(m_data + "tiled-json/t.png"));
        for (const char *name : {"t.tsj", "m.tmx"})
            QCOMPARE(firstCutThatOpens(*m_scratch, name, contentsOf(m_data + "tiled-json/" + name).trimmed()),
                     -1);
    }
};

HITLAB_SUITE(TiledFilesTest)

} // namespace hitlab::test

#include "tiled_files_test.moc"
