#include "core/project/project_file.h"
#include "tests/support/imports.h"

namespace hitlab::test {

/// Projects of format version 2, on atlases that are now read differently.
class OlderProjectsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    /// The one frame has a 1 px box at `corner`, where its sprite also has its pivot.
    QString writeProject(const QByteArray &atlas, const QString &frame, QSize size, QPoint corner) const
    {
        m_scratch->write("page.png", imageOf({"....", ".#..", ".##.", "...."}));
        m_scratch->write("a.txt", QByteArray(atlas).replace('\'', '"'));
        const QString text = QStringLiteral(
            "{'format':'hitlab-project','version':2,'assets':[{'name':'a','files':['a.txt'],"
            "'frames':[{'name':'%1','size':[%2,%3],'hitboxes':[{'name':'tip','kind':'hit','type':'box','x':%"
            "4,'y':%5,'width':1,'height':1}]}]}],"
            "'sprites':[{'name':'a','asset':'a','frame':'%1','position':[0,0],'pivot':[%4,%5]}]}");
        return m_scratch->write(
            "p.hitlab",
            quoted(text.arg(frame).arg(size.width()).arg(size.height()).arg(corner.x()).arg(corner.y())));
    }
    static QByteArray xml(const QByteArray &name, const QByteArray &more = {})
    {
        return "<TextureAtlas imagePath='page.png'><SubTexture name='" + name
               + "' x='1' y='1' width='2' height='2' " + more + "/></TextureAtlas>";
    }
    /// The corner of the first hitbox of the first frame, or (-1, -1).
    static Vec2 boxCornerIn(const Scene &scene)
    {
        const QList<Hitbox> hitboxes = scene.project.assets[0].frame(0).hitboxes;
        return hitboxes.isEmpty() ? Vec2{-1, -1} : std::get<Box>(hitboxes[0].shape).topLeft();
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void namesFromTheGuessAreFoundAlsoAfterASave_data()
    {
        QTest::addColumn<QByteArray>("atlas");
        QTest::addColumn<QString>("frame");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("Windows-1252") << xml("c\x9Cur \xE9") << QStringLiteral(u"cœur é") << true;
        QTest::newRow("GBK") << xml("\xC5\xDC") << QStringLiteral(u"ÅÜ") << true;
        const QByteArray latin = "<?xml version='1.0' encoding='ISO-8859-1'?>";
        QTest::newRow("UTF-8 that declares Latin-1") << latin + xml("é") << QStringLiteral(u"é") << true;
        QTest::newRow("declared Latin-1") << latin + xml("\xE9") << QStringLiteral(u"é") << false;
        QTest::newRow("UTF-8") << xml("é") << QStringLiteral(u"é") << false;
    }

    void namesFromTheGuessAreFoundAlsoAfterASave()
    {
        QFETCH(const QByteArray, atlas);
        QFETCH(const QString, frame);
        QFETCH(const bool, isKept);
        const QString path = writeProject(atlas, frame, {2, 2}, {1, 1});
        for (int opening = 0; opening < 2; ++opening) {
            const Result<OpenedProject> opened = openProject(path);
            VERIFY_OK(opened);
            QCOMPARE(opened->scene.project.assets[0].frame(0).name, frame);
            QCOMPARE(boxCornerIn(opened->scene), (Vec2{1, 1}));
            VERIFY_OK(saveProject(opened->scene, path));
            QCOMPARE(contentsOf(path).contains("guessEncoding"), isKept);
        }
    }

    void aFitSavedIntoTheProjectFindsTheGuessedNames()
    {
        const QString path = writeProject(xml("\xE9"), "é", {2, 2}, {1, 1});
        const CommandRun run =
            runCommand({"fit", m_scratch->path("a.txt"), "--shape", "box", "--save", path});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const Result<OpenedProject> opened = openProject(path);
        VERIFY_OK(opened);
        QCOMPARE(opened->scene.project.assets.size(), 1);
        QCOMPARE(opened->scene.project.assets[0].frame(0).hitboxes.size(), 2);
    }

    void workStaysOnItsPixel_data()
    {
        QTest::addColumn<QByteArray>("atlas");
        QTest::addColumn<QPoint>("before");
        QTest::addColumn<QPoint>("after");
        // The box is on the picture's bottom right pixel, in a frame that was 4 x 4.
        QTest::newRow("grown") << xml("f", "frameX='1' frameY='1' frameWidth='4' frameHeight='4'")
                               << QPoint(0, 0) << QPoint(1, 1);
        QTest::newRow("padded") << QByteArray(
            "{'frames':{'f':{'frame':{'x':0,'y':0,'w':4,'h':4},'trimmed':true,"
            "'spriteSourceSize':{'x':1,'y':0,'w':2,'h':2},'sourceSize':{'w':4,'h':4}}},'meta':{'app':'"
            "aseprite','image':'page.png'}}")
                                << QPoint(3, 2) << QPoint(2, 1);
    }

    void workStaysOnItsPixel()
    {
        QFETCH(const QByteArray, atlas);
        QFETCH(const QPoint, before);
        QFETCH(const QPoint, after);
        const QString path = writeProject(atlas, "f", {4, 4}, before);
        for (int opening = 0; opening < 4; ++opening) {
            Result<OpenedProject> opened = openProject(path);
            VERIFY_OK(opened);
            Project &project = opened->scene.project;
            const IntRect solid = project.assets[0].silhouette(0)->solidBox();
            QCOMPARE(QPoint(solid.right() - 1, solid.bottom() - 1), after);
            QCOMPARE(project.sprites[0].pose.pivot.value_or(Vec2{}), Vec2::of(after));
            QVERIFY2(!opened->warnings.join(' ').contains("review"), qPrintable(opened->warnings.join(' ')));
            if (opening < 2)
                QCOMPARE(boxCornerIn(opened->scene), Vec2::of(after));
            // A frame without work is saved with less, and must not be moved again either.
            if (opening == 1)
                project.editAsset(project.assets[0].id).work = {};
            VERIFY_OK(saveProject(opened->scene, path));
        }
    }

    void workOnAFrameThatIsNowMirroredGoesToReview()
    {
        const Result<OpenedProject> opened =
            openProject(writeProject(xml("f", "flipX='true'"), "f", {2, 2}, {0, 0}));
        VERIFY_OK(opened);
        VERIFY_CONTAINS(opened->warnings.join(' '), "needs review. The picture of frame 'f' is now mirrored");
        QCOMPARE(boxCornerIn(opened->scene), (Vec2{0, 0}));
    }
};

HITLAB_SUITE(OlderProjectsTest)

} // namespace hitlab::test

#include "older_projects_test.moc"
