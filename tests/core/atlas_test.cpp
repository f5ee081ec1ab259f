#include "tests/support/imports.h"
#include "tests/support/packed_atlas.h"

#include <QJsonArray>
#include <QStringEncoder>

#include <rapidcheck.h>

namespace hitlab::test {

class AtlasTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    static bool givesOriginals(const Result<Imported> &imported, const PackedAtlas &atlas)
    {
        QList<QImage> images;
        for (const Art &art : eachFrame(imported, &Frame::art))
            images.append(art.image());
        return images == atlas.originals && eachFrame(imported, &Frame::name) == atlas.names;
    }

    static void addFormatRows()
    {
        QTest::addColumn<int>("format");
        for (int format = 0; format < atlasFormatCount; ++format)
            QTest::addRow("format %d", format) << format;
    }

    /// Beside a page.png of "##.." over "###.".
    Result<Imported> open(const QString &text, const QString &name = "atlas.txt") const
    {
        m_scratch->write("page.png", imageOf({"##..", "###."}));
        return importAsset(m_scratch->write(name, quoted(text)));
    }
    Result<Imported> openJson(const QString &frames, const QString &meta = {}) const
    {
        return open("{'frames':{" + frames + "},'meta':{'image':'page.png'" + meta + "}}");
    }
    static QString plistOf(const QString &frame)
    {
        return "<plist><dict><key>frames</key><dict><key>a</key><dict>" + frame
               + "</dict></dict></dict></plist>";
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void trimmedAndTurnedFramesComeBackPixelForPixel_data() { addFormatRows(); }
    void trimmedAndTurnedFramesComeBackPixelForPixel()
    {
        QFETCH(const int, format);
        QVERIFY(holdsForAll(20, [&](Dice &dice) {
            const PackedAtlas atlas(dice, static_cast<AtlasFormat>(format));
            m_scratch->write("page.png", atlas.page);
            const Result<Imported> imported = importAsset(m_scratch->write("atlas.dat", atlas.text.toUtf8()));
            RC_ASSERT(errorOf(imported).toStdString() == "");
            RC_ASSERT(givesOriginals(imported, atlas));
            RC_ASSERT(imported->warnings.isEmpty());
        }));
    }

    void howTheTextWasSavedMakesNoDifference_data() { addFormatRows(); }
    void howTheTextWasSavedMakesNoDifference()
    {
        QFETCH(const int, format);
        Dice dice(7);
        const PackedAtlas atlas(dice, static_cast<AtlasFormat>(format), "我的 图@2x.PNG");
        m_scratch->write("我的 图@2x.PNG", atlas.page);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE}) {
            for (const char *lineEnd : {"\n", "\r\n", "\r", " \t\n"}) {
                // Without a mark, UTF-16 shows only in a first character that is ASCII.
                const bool isUtf16 =
                    encoding == QStringEncoder::Utf16LE || encoding == QStringEncoder::Utf16BE;
                const QString text = (isUtf16 ? "\n\n" : "") + QString(atlas.text).replace("\n", lineEnd);
                const QByteArray marked =
                    QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
                const QByteArray bare = QStringEncoder(encoding).encode(text);
                for (const QByteArray &bytes :
                     {marked, encoding == QStringEncoder::Utf32LE ? marked : bare}) {
                    const Result<Imported> imported = importAsset(m_scratch->write("A B.ATLAS", bytes));
                    QVERIFY2(givesOriginals(imported, atlas), qPrintable(errorOf(imported)));
                }
            }
        }
    }

    void aWronglyNamedPageIsFoundAndReported_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("actual");
        QTest::newRow("Windows path") << "C:\\Users\\Me\\art\\page.png"
                                      << "page.png";
        QTest::newRow("relative Windows path") << "Art\\page.png"
                                               << "art/page.png";
        QTest::newRow("other case") << "PAGE.PNG"
                                    << "Page.png";
        QTest::newRow("other folder") << "examples/page.png"
                                      << "page.png";
        QTest::newRow("other format") << "page.pvr"
                                      << "page.png";
        QTest::newRow("stale") << "old.png"
                               << "hero.png";
    }

    void aWronglyNamedPageIsFoundAndReported()
    {
        QFETCH(const QString, written);
        QFETCH(const QString, actual);
        for (const AtlasFormat format :
             {AtlasFormat::JsonHash, AtlasFormat::Sparrow, AtlasFormat::LibgdxOld, AtlasFormat::Plist2}) {
            Dice dice(3);
            const PackedAtlas atlas(dice, format, written);
            m_scratch->write(actual, atlas.page);
            const Result<Imported> imported =
                importAsset(m_scratch->write("hero.atlas.txt", atlas.text.toUtf8()));
            QVERIFY2(givesOriginals(imported, atlas), qPrintable(errorOf(imported)));
#ifdef Q_OS_WIN // Backslashes and letter case make no name wrong there.
            if (QByteArray(QTest::currentDataTag()) == "relative Windows path"
                || QByteArray(QTest::currentDataTag()) == "other case")
                return;
#endif
            VERIFY_CONTAINS(imported->warnings.join(' '), "using " + actual);
            QCOMPARE(imported->asset.name, "hero");
        }
    }

    void aMissingPageIsNeverReplacedByAnother()
    {
        const QString twoPages =
            "page.png\nsize:4,2\na\nbounds:0,0,1,1\n\npage2.png\nsize:4,2\nb\nbounds:0,0,2,1\n";
        VERIFY_CONTAINS(errorOf(open(twoPages, "page.atlas")), "page.atlas: its page 'page2.png' is missing");
        m_scratch->write("page2.png", imageOf({".#..", "...."}));
        QCOMPARE(picturesOf(open(twoPages, "page.atlas")), (QStringList{"#", ".#"}));
    }

    void aTrimmedAndTurnedBlockReturnsToItsPlace()
    {
        m_scratch->write("block.png", solidImage(3, 2));
        const Result<Imported> imported =
            open("{'frames':{'a':{'frame':{'x':0,'y':0,'w':2,'h':3},'rotated':true,"
                 "'spriteSourceSize':{'x':5,'y':1,'w':8,'h':8},'sourceSize':{'w':8,'h':8}}},'meta':{'image':'"
                 "block.png'}}");
        VERIFY_OK(imported);
        QCOMPARE(imported->asset.silhouette(0)->solidBox(), (IntRect{5, 1, 2, 3}));
        QCOMPARE(imported->asset.silhouette(0)->solidCount(), 6);
    }

    void anEmptyFrameBesideASolidOneNeverHits()
    {
        const Result<Imported> imported =
            openJson("'clear':{'frame':{'x':3,'y':0,'w':1,'h':2}},'none':{'frame':{'x':0,'y':0,'w':0,'h':0},'"
                     "sourceSize':{'w':8,'h':8}}");
        QCOMPARE(picturesOf(imported).size(), 2);
        for (const Frame &frame : imported->asset.art->frames) {
            for (const double angle : {0, 30, 90})
                QCOMPARE(verdictOf("exact", {"empty", frame, 1, {.position = {0.5, 0.5}, .angle = angle}},
                                   spriteOf(solidImage(40, 40))),
                         "miss");
        }
    }

    void theBodyStaysStillWhenFramesOfOtherWidthsShareAPivot()
    {
        const Result<Imported> imported =
            openJson("'a':{'frame':{'x':0,'y':0,'w':2,'h':2},'spriteSourceSize':{'x':3,'y':6},'sourceSize':{'"
                     "w':8,'h':8},'pivot':{'x':0.5,'y':1}},"
                     "'b':{'frame':{'x':0,'y':0,'w':2,'h':2},'spriteSourceSize':{'x':2,'y':6},'sourceSize':{'"
                     "w':12,'h':8},'anchor':{'x':0.25,'y':1}}");
        QCOMPARE(picturesOf(imported).size(), 2);
        for (const Frame &frame : imported->asset.art->frames)
            QCOMPARE(PosedSprite("a", frame, 1, {.position = {10, 20}}).mask({0, 0, 30, 30}).bounds(),
                     (IntRect{9, 18, 2, 2}));
    }

    void eachFormatsPivotIsReadItsOwnWayAndNotRounded()
    {
        const auto pivotOf = [](const Result<Imported> &imported) {
            return eachFrame(imported, &Frame::givenPivot).value(0).value_or(Vec2{-99, -99});
        };
        QCOMPARE(pivotOf(openJson("'a':{'frame':{'x':0,'y':0,'w':3,'h':2},'pivot':{'x':0.5,'y':0.25}}")),
                 (Vec2{1.5, 0.5}));
        QCOMPARE(pivotOf(open("<TextureAtlas imagePath='page.png'><SubTexture x='0' y='0' width='3' "
                              "height='2' pivotX='0.5' pivotY='7'/></TextureAtlas>")),
                 (Vec2{0.5, 7}));
        QCOMPARE(pivotOf(open(plistOf("<key>textureRect</key><string>{{0,0},{3,2}}</string><key>anchor</"
                                      "key><string>{0.5,0.25}</string>"),
                              "page.plist")),
                 (Vec2{1.5, 1.5}));
        QCOMPARE(pivotOf(openJson("'a':{'frame':{'x':0,'y':0,'w':3,'h':2}}",
                                  ",'slices':[{'name':'s','keys':[{'frame':0,'bounds':{'x':1,'y':1,'w':2,'h':"
                                  "1},'pivot':{'x':1,'y':4}}]}]")),
                 (Vec2{2, 5}));
    }

    void animatesPivotCarriesOnThroughItsAnimation()
    {
        const QString rest = "' x='0' y='0' width='2' height='2'/>";
        const Result<Imported> imported = open(
            "<TextureAtlas imagePath='page.png'><SubTexture pivotX='7' pivotY='8' name='run0000" + rest
            + "<SubTexture name='run0001" + rest + "<SubTexture name='hop0000" + rest + "</TextureAtlas>");
        QVERIFY((eachFrame(imported, &Frame::givenPivot)
                 == QList<std::optional<Vec2>>{Vec2{7, 8}, Vec2{7, 8}, std::nullopt}));
    }

    void aRoundedCocosOffsetIsMendedBySourceColorRect()
    {
        const QString frame = "<key>frame</key><string>{{0,0},{1,1}}</string><key>offset</key><string>{0,0}</"
                              "string><key>sourceSize</key><string>{4,1}</string>"
                              "<key>sourceColorRect</key><string>{{2,0},{1,1}}</string>";
        QCOMPARE(picturesOf(open(plistOf(frame), "page.plist")), QStringList{"..#."});
    }

    void namesGetTheirIndexOrASuffixAndFormAnimations()
    {
        const Result<Imported> imported = open("page.png\nsize:4,2\nwalk\nbounds:0,0,1,1\nindex:"
                                               "10\nidle\nbounds:0,0,1,1\nwalk\nbounds:0,0,1,1\nindex:2\n"
                                               "idle\nbounds:0,0,1,1\nidle_2\nbounds:0,0,1,1\n");
        QCOMPARE(eachFrame(imported, &Frame::name),
                 (QStringList{"walk_10", "idle", "walk_2", "idle_3", "idle_2"}));
        QCOMPARE(imported->asset.animation("walk").frames(), (QList<int>{2, 0}));
    }

    void tagsAndDurationsSurviveAMaskExport()
    {
        VERIFY_OK(
            openJson("'m 10':{'frame':{'x':0,'y':0,'w':3,'h':2},'duration':80,'pivot':{'x':1,'y':0.25}},'m "
                     "\\'2':{'frame':{'x':2,'y':0,'w':2,'h':2},'duration':120}",
                     ",'frameTags':[{'name':'back','from':0,'to':1,'direction':'reverse'}]"));
        const QJsonObject info = runCommand({"info", m_scratch->path("atlas.txt"), "--json"}).json();
        QCOMPARE(info["animations"][0], (QJsonObject{{"name", "back"},
                                                     {"from", 0},
                                                     {"to", 1},
                                                     {"direction", "reverse"},
                                                     {"frames", QJsonArray{0, 1}}}));
        QCOMPARE(info["frames"][1]["duration"], 120);

        QCOMPARE(runCommand({"export", m_scratch->path("atlas.txt"), "--format", "mask-png", "--output",
                             m_scratch->path()})
                     .exitCode,
                 0);
        const QJsonObject exported =
            runCommand({"info", m_scratch->path("atlas.mask.json"), "--json"}).json();
        QCOMPARE(exported["frames"], info["frames"]);
        QCOMPARE(exported["animations"][0]["frames"], (QJsonArray{1, 0}));
    }

    void aBadAtlasNamesTheFileAndTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto json = [](const QString &frame) {
            return "{'meta':{'image':'page.png'},'frames':{'a':{" + frame + "}}}";
        };
        const auto row = [](const QString &text, const char *cause) {
            QTest::newRow(cause) << text << cause;
        };

        row(json("'frame':{'x':0,'y':0,'w':-1,'h':1}"), "negative");
        row(json("'frame':{'x':0,'y':0,'w':1}"), "frame 'a', frame, h: it is missing");
        row(json("'frame':{'x':[],'y':0,'w':1,'h':1}"), "x: it is not a number");
        row(json("'frame':{'x':1e300,'y':0,'w':1,'h':1}"), "1e+300 is past the limit");
        row(json("'frame':{'x':0,'y':0,'w':1,'h':1},'sourceSize':{'w':99999,'h':1}"), "16,384");

        row("{'frames':{'a':{'frame':", "the JSON is cut off at line 1");
        row("{'frames':\n{'a' 1}}", "not valid at line 2");
        row("{'frames':{}}", "lists no frames");
        row("{'name':'package'}", "no atlas");
        row(QString(100'000, '['), "JSON is nested past the limit of 64");
        row("<TextureAtlas>" + QString("<a>").repeated(100'000) + QString("</a>").repeated(100'000)
                + "</TextureAtlas>",
            "XML is nested past the limit of 64");
        row("<TextureAtlas imagePath='page.png'><SubTexture x='0'", "the XML is cut off");
        row("<TextureAtlas imagePath='gone.png'><SubTexture x='0' y='0' width='1' "
            "height='1'/></TextureAtlas>",
            "'gone.png' is missing");
        row("page.png\nsize:4,2\na\nxy: 0, 0\n", "may be cut off");
        row("page.png\nsize:4,2\na\nbounds:0,0,x,1\n", "line 4: bounds takes 4 whole numbers");
        row("<TextureAtlas><Frame/></TextureAtlas>", "it holds a <Frame> element");
        row("page.png\nsize:4,2\n" + QString("a\nbounds:0,0,1,1\n").repeated(65'537), "65,536");
        row("page.png\nsize:4,2\n" + QString("a\nbounds:0,0,1,1\noffsets:0,0,8192,8192\n").repeated(9),
            "512 Mi");
        row(plistOf("<key>frame</key><string>{{0,0},{1}}</string>"), "not 4 numbers in braces");
        row("page.png\nsize:4,2\na\nbounds:0,0,1,1\nb:c\nbounds:1,0,1,1\n",
            "line 6: this bounds follows no frame name");
        row("bplist00", "binary property list");
    }

    void aBadAtlasNamesTheFileAndTheCause()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        const QString error = errorOf(open(text));
        VERIFY_CONTAINS(error, "atlas.txt: ");
        VERIFY_CONTAINS(error, cause);
    }

    void metadataPastItsLimitIsRefusedUnread()
    {
        QFile file(m_scratch->write("huge.json", quoted("{'frames':") + QByteArray(70'000, ' ')));
        QVERIFY(file.resize((qint64{256} << 20) + 1));
        VERIFY_CONTAINS(errorOf(importAsset(file.fileName())), "256 MiB");
    }

    void whatIsLostOrDoubtfulGetsAWarning()
    {
        const auto warningOf = [](const Result<Imported> &imported) {
            return imported ? imported->warnings.join(' ') : errorOf(imported);
        };
        const QString frame = "'a':{'frame':{'x':0,'y':0,'w':2,'h':2}";

        VERIFY_CONTAINS(warningOf(openJson(frame + "}", ",'size':{'w':8,'h':4}")), "was made for 8 x 4");
        VERIFY_CONTAINS(warningOf(openJson(frame + "}", ",'related_multi_packs':['more.json']")),
                        "more.json");
        VERIFY_CONTAINS(warningOf(openJson(frame + ",'triangles':[[0,1,2],[1,2,3],[2,3,4]]}")), "polygons");
    }
};

HITLAB_SUITE(AtlasTest)

} // namespace hitlab::test

#include "atlas_test.moc"
