#include "core/edits/fitting.h"
#include "core/mask/pixel_rows.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

namespace hitlab::test {

class TilesetTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QString m_path;
    const QString m_text = contentsOf(HITLAB_SOURCE_DIR "/tests/data/tileset.tsx");

    /// As it is in a folder beside its own.
    QString movedText() const
    {
        return QString(m_text)
            .replace("\"sheet.png", "\"../set/sheet.png")
            .replace("\"step.wav", "\"../set/step.wav");
    }

    QString exportedText(const QString &input, const QStringList &flags = {}) const
    {
        const CommandRun run = runCommand(
            QStringList{"export", input, "--format", "tiled", "--output", m_scratch->path("out")} + flags);
        return run.exitCode == 0 ? QString(contentsOf(run.out.section(u'\n', 0, 0))) : run.err;
    }

    QString savedWith(const std::function<void(Asset &)> &edit) const
    {
        Project project;
        edit(project.editAsset(project.addAsset(importAsset(m_path)->asset)));
        return saveProject({project}, m_scratch->path("p.hitlab")) ? m_scratch->path("p.hitlab") : QString();
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        QImage sheet = solidImage(19, 19);
        sheet.setPixel(10, 1, 0xFFFF00FF);
        m_scratch->write("set/sheet.png", sheet);
        m_path = m_scratch->write("set/ground.tsx", m_text.toUtf8());
    }

    void itOpensWithItsShapes()
    {
        const Result<Imported> imported = importAsset(m_path);
        VERIFY_OK(imported);
        const FlatAsset asset = FlatAsset::of(imported->asset);
        QCOMPARE(eachFrame(imported, &Frame::name), (QStringList{"0", "1", "2", "3"}));
        QCOMPARE(asset.silhouette(1)->solidCount(), 63);
        const QList<Hitbox> first{{"floor", "body", Box{0, 4, 8, 8}},
                                  {"ladder", "ladder", Circle{{3, 3}, 2}}};
        QVERIFY(asset.frames[0].hitboxes == first);
        const QList<Hitbox> turned = asset.frames[2].hitboxes;
        QVERIFY(turned[0].shape == Shape(Polygon{{{1, 1}, {7, 1}, {7, 6.5}}}));
        QVERIFY(turned[1].shape == Shape(Box{2, 0, 4, 6}));
        QCOMPARE(asset.animations.first().frames(), (QList{2, 3}));
        QVERIFY(imported->asset.work.frames.isEmpty());
    }

    void anUnchangedOneIsWrittenAsItWas()
    {
        QCOMPARE(exportedText(savedWith([](Asset &) {})), movedText());
    }

    void itsLineEndsAreKept()
    {
        m_scratch->write("set/ground.tsx", m_text.toUtf8().replace("\n", "\r\n"));
        QCOMPARE(exportedText(savedWith([](Asset &) {})), movedText().replace("\n", "\r\n"));
    }

    void aRefitKeepsTheClassOfATilesObjects()
    {
        const QString path = m_scratch->write(
            "set/wall.tsx",
            QByteArray("<tileset name='wall' tilewidth='19' tileheight='19' tilecount='1' columns='1'>"
                       "<image source='sheet.png' width='19' height='19'/><tile id='0'><objectgroup>"
                       "<object id='1' type='stone' x='0' y='0' width='2' "
                       "height='2'/></objectgroup></tile></tileset>"));
        VERIFY_CONTAINS(exportedText(path, {"--shape", "box"}), "<tileset");
        const QList<Hitbox> refitted =
            importAsset(m_scratch->path("out/wall.tsx"))->asset.art->frames[0].hitboxes;
        QCOMPARE(refitted.size(), 1);
        QCOMPARE(refitted[0].kind, "stone");
        QVERIFY(refitted[0].shape == Shape(Box{0, 0, 19, 19}));
    }

    void aFittedSlopeStaysInsideItsTile()
    {
        QImage slope = solidImage(32, 32, 0);
        for (int y = 0; y < 32; ++y)
            std::fill_n(writableRow(slope, y) + 31 - y, y + 1, 0xFF000000);
        const BitMask mask = BitMask::fromAlpha(slope, 1);
        const Box tile{0, 0, 32, 32};
        QVERIFY(boundsOf(fitShapes(mask, {.vertices = 3}).at(0)) == tile);
    }

    void anEditChangesOnlyItsObject()
    {
        const QString project = savedWith([](Asset &asset) {
            QList<Hitbox> first = asset.frame(0).hitboxes;
            first[0].shape = Polygon{{{0, 8}, {8, 2}, {8, 8}}};
            first.removeLast();
            setHitboxes(asset, 0, first);
            setHitboxes(asset, 1, {{"a<\"b", "hurt", Circle{{4, 4}, 1.5}}});
            setHitboxes(asset, 2, {});
        });
        QString expected = movedText();
        const auto replaceBetween = [&](const QString &from, const QString &to, const QString &text) {
            const qsizetype start = expected.indexOf(from);
            expected.replace(start, expected.indexOf(to, start) - start, quoted(text));
        };
        replaceBetween("y=\"4\" width", ">", "y='8'");
        replaceBetween("\n   </object>\n   <object id=\"4\"", "\n   <object id=\"5\"",
                       "\n    <polygon points='0,0 8,-6 8,0'/>\n   </object>");
        replaceBetween(
            "<tile id=\"2\"", "<animation",
            "<tile id='1'>\n  <objectgroup draworder='index'>\n"
            "   <object id='1' name='a&lt;&quot;b' type='hurt' x='2.5' y='2.5' width='3' height='3'>\n"
            "    <ellipse/>\n   </object>\n  </objectgroup>\n </tile>\n <tile id='2'>\n  ");
        QCOMPARE(exportedText(project), expected);
    }

    void itsOwnShapesStayUnlessAFitIsAskedFor()
    {
        const QString filled = exportedText(m_path, {"--fit-empty"});
        VERIFY_CONTAINS(filled, quoted("name='floor' x='0' y='4' width='8' height='4'>"));
        QCOMPARE(filled.count("<objectgroup"), 4);

        const QString refitted = exportedText(m_path, {"--shape", "box"});
        VERIFY_CONTAINS(refitted, quoted("name='floor' x='0' y='0' width='8' height='8'>\n    <properties>"));
        for (const char *kept : {"ladder", "<point/>", "<wangtile", "<!-- ", "probability"})
            VERIFY_CONTAINS(refitted, kept);
        QVERIFY(!refitted.contains("<polygon"));
    }

    void itIsNeverOverwritten()
    {
        QCOMPARE(
            runCommand({"export", m_path, "--format", "tiled", "--output", m_scratch->path("set")}).exitCode,
            2);
        QCOMPARE(QString(contentsOf(m_path)), m_text);
    }

    void aProjectFollowsTheFileExceptWhereItHasItsOwnWork()
    {
        const QString project = savedWith([](Asset &asset) { setHitboxes(asset, 2, {}); });
        m_scratch->write("set/ground.tsx",
                         QString(m_text).replace("name=\"floor\"", "name=\"deck\"").toUtf8());
        const Result<OpenedProject> opened = openProject(project);
        VERIFY_OK(opened);
        QCOMPARE(opened->scene.project.assets[0].frame(0).hitboxes[0].name, "deck");
        QVERIFY(opened->scene.project.assets[0].frame(2).hitboxes.isEmpty());
        QVERIFY(opened->scene.project.kinds.has("ladder"));
    }

    void aSlicedSheetBecomesATilesetOfThatSheet()
    {
        const QString text =
            exportedText(m_scratch->path("set/sheet.png"),
                         {"--grid", "8x8", "--margin", "1", "--spacing", "1", "--key", "#f0f"});
        VERIFY_CONTAINS(text, quoted("columns='2' spacing='1' margin='1'>\n <image source='../set/sheet.png' "
                                     "width='19' height='19' trans='ff00ff'/>"));
        QCOMPARE(picturesOf(importAsset(m_scratch->path("out/sheet.tsx"))), picturesOf(importAsset(m_path)));
    }

    void aSheetThatTiledWouldCutOtherwiseGetsAPictureForEachTile()
    {
        for (const char *flags : {"--margin 1,0", "--spacing 0,1", "--key f0f --key-tolerance 1"}) {
            const QString text = exportedText(m_scratch->path("set/sheet.png"),
                                              QStringList{"--grid", "8x8"} + QString(flags).split(u' '));
            VERIFY_CONTAINS(text, "sheet.tiles/3.png");
            QVERIFY(!text.contains("set/sheet.png"));
        }
    }

    void aCollectionKeepsItsIdsAndAnIsometricOneItsProjection()
    {
        const QString path = m_scratch->write(
            "set/props.tsx",
            quoted("<tileset><grid orientation='isometric' width='16' height='8'/>"
                   "<tile id='7' x='1' y='1' width='16' height='12'><image source='sheet.png'/><objectgroup>"
                   "<object id='1' width='8' height='8'/></objectgroup></tile></tileset>"));
        const Frame frame = importAsset(path)->asset.art->frames.first();
        QCOMPARE(frame.name, "7");
        QCOMPARE(frame.art.size(), QSize(16, 12));
        QVERIFY(frame.hitboxes[0].shape == Shape(Polygon{{{8, 4}, {16, 8}, {8, 12}, {0, 8}}}));

        exportedText(path, {"--shape", "box"});
        QVERIFY(
            boundsOf(importAsset(m_scratch->path("out/props.tsx"))->asset.art->frames[0].hitboxes[0].shape)
            == (Box{0, 0, 16, 12}));
    }

    void aBrokenOneIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("point") << "6,5.5"
                               << "6;5.5"
                               << "tile 2: object 1: its point '6;5.5'";

        QTest::newRow("far") << "y=\"4\""
                             << "y=\"1e9\""
                             << "past the limit";
        QTest::newRow("negative") << "tile id=\"2\""
                                  << "tile id=\"-2\""
                                  << "tile -2: its id";
        QTest::newRow("no step") << "spacing=\"1\""
                                 << "spacing=\"-8\""
                                 << "spacing of -8";
        QTest::newRow("size") << "tilewidth=\"8\""
                              << "tilewidth=\"0\""
                              << "tilewidth";
        QTest::newRow("image") << "sheet.png"
                               << "gone.png"
                               << "gone.png";
        QTest::newRow("cut") << "</tileset>"
                             << ""
                             << "cut off";
    }

    void aBrokenOneIsRefusedWithItsPlace()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const QString error =
            errorOf(importAsset(m_scratch->write("set/bad.tsx", QString(m_text).replace(from, to).toUtf8())));
        VERIFY_CONTAINS(error, "bad.tsx");
        VERIFY_CONTAINS(error, cause);
    }
};

HITLAB_SUITE(TilesetTest)

} // namespace hitlab::test

#include "tileset_test.moc"
