#include "tests/support/imports.h"
#include "tests/support/packed_atlas.h"

namespace hitlab::test {

/// Atlases that engines load although something in them is wrong or unusual.
class AtlasBlemishesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    /// Beside a page.png of "##.." over "###.".
    Result<Imported> open(const QString &text) const
    {
        m_scratch->write("page.png", imageOf({"##..", "###."}));
        return importAsset(m_scratch->write("atlas.txt", quoted(text)));
    }
    static QString warningsOf(const Result<Imported> &imported)
    {
        return imported ? imported->warnings.join('\n') : "refused: " + errorOf(imported);
    }
    /// Each takes the attributes of a frame 'a', and then more frames.
    static QString xml(const QString &frame, const QString &more = {})
    {
        return "<TextureAtlas imagePath='page.png'><SubTexture name='a' " + frame + "/>" + more
               + "</TextureAtlas>";
    }
    static QString json(const QString &frame, const QString &more = {}, const QString &meta = {})
    {
        return "{'frames':{'a':{" + frame + "}" + more + "},'meta':{'image':'page.png'" + meta + "}}";
    }
    static QString plist(const QString &frame, const QString &more = {})
    {
        QString keys;
        for (const QString &pair : frame.split(' '))
            keys += "<key>" + pair.section('=', 0, 0) + "</key><string>" + pair.section('=', 1) + "</string>";
        return "<plist><dict><key>frames</key><dict><key>a</key><dict>" + keys + "</dict>" + more
               + "</dict><key>metadata</key><dict><key>textureFileName</key><string>page.png</string></"
                 "dict></dict></plist>";
    }
    static QString libgdx(const QString &frame) { return "page.png\nsize:4,2\na\n" + frame + '\n'; }

    static void addFormatRows()
    {
        QTest::addColumn<AtlasFormat>("format");
        for (int format = 0; format < atlasFormatCount; ++format)
            QTest::addRow("format %d", format) << static_cast<AtlasFormat>(format);
    }
    static QList<QImage> imagesOf(const Result<Imported> &imported)
    {
        QList<QImage> images;
        for (const Art &art : eachFrame(imported, &Frame::art))
            images.append(art.image());
        return images;
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aPageThatIsTooSmallReadsAsIfItsEdgeWereClear_data() { addFormatRows(); }
    void aPageThatIsTooSmallReadsAsIfItsEdgeWereClear()
    {
        QFETCH(const AtlasFormat, format);
        int warned = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const PackedAtlas atlas(dice, format);
            const QString path = m_scratch->write("atlas.dat", atlas.text.toUtf8());
            const QImage cropped =
                atlas.page.copy(0, 0, atlas.page.width() * 2 / 3, std::min(4 + seed, atlas.page.height()));
            m_scratch->write("page.png", cropped.copy(atlas.page.rect()));
            const QList<QImage> expected = imagesOf(importAsset(path));
            QCOMPARE(expected.size(), atlas.originals.size());
            m_scratch->write("page.png", cropped);
            const Result<Imported> imported = importAsset(path);
            QCOMPARE(imagesOf(imported), expected);
            const bool isWarned = warningsOf(imported).contains("past the edge");
            QVERIFY(isWarned || expected == atlas.originals);
            warned += isWarned ? 1 : 0;
        }
        QVERIFY(warned > 0);
    }

    void aStaleImageGivesWayToTheAtlassOwn_data() { addFormatRows(); }
    void aStaleImageGivesWayToTheAtlassOwn()
    {
        QFETCH(const AtlasFormat, format);
        Dice dice(5);
        const PackedAtlas atlas(dice, format, "old.png");
        const QString path = m_scratch->write("hero.dat", atlas.text.toUtf8());
        m_scratch->write("Hero.png", atlas.page);
        m_scratch->write("old.png", solidImage(1, 1));
        // This atlas has a page for each frame, and one page never takes the place of another.
        if (format == AtlasFormat::PhaserMulti) {
            VERIFY_CONTAINS(warningsOf(importAsset(path)), "past the edge of its 1 x 1 page");
            return;
        }
        const Result<Imported> imported = importAsset(path);
        QCOMPARE(imagesOf(imported), atlas.originals);
        // Windows finds the file under either spelling.
        VERIFY_CONTAINS(warningsOf(imported).toLower(), "too small for its frames; using hero.png");
        QCOMPARE(imported->asset.art->pages.join(u' ').toLower(), m_scratch->path("Hero.png").toLower());

        m_scratch->write("old.png", atlas.page);
        QCOMPARE(warningsOf(importAsset(path)), "");
        m_scratch->write("Hero.png", solidImage(atlas.page.width(), atlas.page.height()));
        QCOMPARE(imagesOf(importAsset(path)), atlas.originals);
        VERIFY_CONTAINS(warningsOf(importAsset(path)).toLower(), "a different hero.png lies beside it");
    }

    void aGpuTextureGivesWayToAPngButADamagedPngDoesNot()
    {
        m_scratch->write("atlas.png", imageOf({"#."}));
        m_scratch->write("a.pvr.ccz", QByteArray("CCZ!"));
        m_scratch->write("a.png", encoded(solidImage(2, 1)).left(40));
        const QString rest = "\nsize:2,1\na\nbounds:0,0,2,1\n";
        QCOMPARE(picturesOf(open("a.pvr.ccz" + rest)), QStringList{"#."});
        VERIFY_CONTAINS(warningsOf(open("a.pvr.ccz" + rest)), "does not read; using atlas.png");
        VERIFY_CONTAINS(errorOf(open("a.png" + rest)), "its page a.png: the file is cut off");
    }

    void theFramesAndTheWarning_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("pictures");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *name, const QString &text, const char *pictures,
                            const char *warning) { QTest::newRow(name) << text << pictures << warning; };
        const QString place = "x='0' y='0' width='3' height='2' ";
        const QString rect = "'frame':{'x':0,'y':0,'w':3,'h':2}";
        const char *whole = "##./###";
        const char *grown = "..../.##./.###";

        row("XML past its frame", xml(place + "frameX='-1' frameY='-1' frameWidth='3' frameHeight='2'"),
            grown, "grows");
        row("JSON past its frame",
            json(rect
                 + ",'trimmed':true,'spriteSourceSize':{'x':1,'y':1,'w':3,'h':2},'sourceSize':{'w':3,'h':2}"),
            grown, "grows");
        row("plist past its frame", plist("frame={{0,0},{3,2}} offset={1,-1} sourceSize={3,2}"), grown,
            "grows");
        row("libGDX past its frame", libgdx("bounds:0,0,3,2\noffsets:1,-1,3,2"), grown, "grows");
        row("only clear pixels past the frame",
            xml("x='0' y='0' width='4' height='2' frameWidth='3' frameHeight='2'"), whole, "");
        row("far past its frame", xml(place + "frameX='-99999' frameWidth='1' frameHeight='1'"), ".",
            "is cut there");
        row("left of the page", json("'frame':{'x':-1,'y':0,'w':2,'h':1}"), ".#",
            "past the edge of its 4 x 2 page");
        row("off the page", json("'frame':{'x':9,'y':0,'w':2,'h':1}"), "..", "past the edge");

        row("flipX", xml(place + "flipX='true' frameWidth='4' frameHeight='2'"), "..##/.###", "");
        row("flipY", xml(place + "flipY='true' frameWidth='3' frameHeight='3'"), ".../###/##.", "");
        row("turned, then flipped", xml(place + "rotated='true' flipX='true'"), "#./##/##", "");
        row("offset without a size", xml(place + "frameX='-2'"), whole, "offset is ignored");
        row("foreign element", xml(place, "<Font size='3'/>"), whole, "such as <Font>");
        row("other root, and groups",
            "<Atlas imagePath='page.png'><Group><SubTexture " + place + "/></Group></Atlas>", whole, "");
        row("generic XML",
            "<TextureAtlas imagePath='page.png'><sprite n='a' x='0' y='0' w='3' h='2' r='y' oX='1' oY='0' "
            "oW='3' oH='4'/></TextureAtlas>",
            "..#/.##/.##/...", "");

        row("XML scale", xml(place).replace("imagePath", "scale='2' imagePath"), whole, "scale of 2 ");
        row("JSON scale", json(rect, {}, ",'scale':'0.5'"), whole, "scale of 0.5");
        row("JSON scale of 1", json(rect, {}, ",'scale':'1.0'"), whole, "");
        row("Phaser scale", "{'textures':[{'image':'page.png','scale':0.25,'frames':[{" + rect + "}]}]}",
            whole, "scale of 0.25");
        row("origin", libgdx("bounds:0,0,3,2\norigin:1,1"), whole, "origin is not taken");
        row("odd angle", libgdx("bounds:0,0,3,2\nrotate:45"), whole, "quarter turn");

        row("XML fraction", xml("x='0.4' y='0' width='3' height='2'"), whole, "are rounded");
        row("JSON fraction", json("'frame':{'x':0,'y':0,'w':2.5,'h':2}"), whole, "are rounded");
        row("plist fraction", plist("frame={{0,0},{3,2}} sourceSize={4,2}"), "##../###.", "are rounded");
        row("not trimmed, yet larger", json(rect + ",'trimmed':false,'sourceSize':{'w':4,'h':2}"),
            "##../###.", "Phaser and PixiJS ignore it");
        row("offset without a trim", json(rect + ",'spriteSourceSize':{'x':1,'y':0}"), whole, "is ignored");
        row("two pivots", json(rect + ",'pivot':{'x':0,'y':0},'anchor':{'x':1,'y':0}"), whole,
            "anchor differ");

        const char *oneBlank = "##./### .";
        const char *unread = "1 of its 2 frames cannot be read";
        row("bad XML frame", xml(place, "<SubTexture name='b' x='NaN'/>"), oneBlank, unread);
        row("bad JSON frame", json(rect, ",'b':{}"), oneBlank, "the first is frame 'b', frame");
        row("negative JSON frame", json(rect, ",'b':{'frame':{'x':0,'y':0,'w':-1,'h':1}}"), oneBlank,
            "negative");
        row("bad plist frame", plist("frame={{0,0},{3,2}}", "<key>b</key><dict/>"), oneBlank, unread);
        row("bad libGDX frame", libgdx("bounds:0,0,3,2\nb"), oneBlank, unread);
        row("bad XML pivot", xml(place + "pivotX='NaN'"), whole, "pivot cannot be read");
        row("bad JSON pivot", json(rect + ",'pivot':[0,0]"), whole, "pivot cannot be read");
        row("far JSON pivot", json(rect + ",'pivot':{'x':1e30,'y':0}"), whole, "too far away");
        row("bad plist pivot", plist("frame={{0,0},{3,2}} anchor={1}"), whole, "pivot cannot be read");
        row("bad duration", json(rect + ",'duration':-1"), whole, "duration cannot be read");
        row("bad tag", json(rect, {}, ",'frameTags':[{'name':'t'}]"), whole, "left out: frameTags, from");
        row("bad direction", json(rect, {}, ",'frameTags':[{'name':'t','from':0,'to':0,'direction':'back'}]"),
            whole, "unknown direction 'back'");
        row("bad slice", json(rect, {}, ",'slices':[{'keys':[{}]}]"), whole, "left out: slices");
    }

    void theFramesAndTheWarning()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, pictures);
        QFETCH(const QString, warning);
        const Result<Imported> imported = open(text);
        QCOMPARE(picturesOf(imported).join(' '), pictures);
        QVERIFY2(imported->warnings.size() == (warning.isEmpty() ? 0 : 1), qPrintable(warningsOf(imported)));
        VERIFY_CONTAINS(warningsOf(imported), warning);
    }

    void thePivotOfAGrownFrameStaysOnItsPixel()
    {
        const QString frame =
            "x='0' y='0' width='3' height='2' frameX='2' frameY='1' frameWidth='4' frameHeight='4'";
        QCOMPARE(picturesOf(open(xml(frame))), QStringList{"##..../###.../....../....../......"});
        QCOMPARE(open(xml(frame))->asset.pivot(0), (Vec2{4, 3}));
        QCOMPARE(open(xml(frame + " pivotX='0.5' pivotY='0'"))->asset.pivot(0), (Vec2{2.5, 1}));
    }

    void aGenericPivotIsAShareOfTheUntrimmedSize()
    {
        const Result<Imported> imported = open("<TextureAtlas imagePath='page.png'><sprite x='0' y='0' w='3' "
                                               "h='2' oW='6' oH='4' pX='0.25' pY='1'/></TextureAtlas>");
        VERIFY_OK(imported);
        QCOMPARE(imported->asset.pivot(0), (Vec2{1.5, 4}));
    }

    void invalidBytesAndMergeConflictsAreNamed_data() { addFormatRows(); }
    void invalidBytesAndMergeConflictsAreNamed()
    {
        QFETCH(const AtlasFormat, format);
        Dice dice(2);
        const PackedAtlas atlas(dice, format);
        m_scratch->write("page.png", atlas.page);
        const Result<Imported> gbk =
            importAsset(m_scratch->write("a.dat", atlas.text.toUtf8().replace("跑", "\xC5\xDC")));
        QCOMPARE(imagesOf(gbk), atlas.originals);
        VERIFY_CONTAINS(warningsOf(gbk), "save it as UTF-8");

        const QByteArray conflict = "<<<<<<< ours\n=======\n>>>>>>> theirs\n";
        const QByteArray text = atlas.text.toUtf8();
        for (const qsizetype at : {qsizetype{0}, text.lastIndexOf('\n') + 1})
            VERIFY_CONTAINS(
                errorOf(importAsset(m_scratch->write("a.dat", QByteArray(text).insert(at, conflict)))),
                "merge-conflict markers");
    }
};

HITLAB_SUITE(AtlasBlemishesTest)

} // namespace hitlab::test

#include "atlas_blemishes_test.moc"
