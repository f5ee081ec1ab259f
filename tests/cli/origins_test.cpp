#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/project/project_file.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/pes_writer.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QPainter>

namespace hitlab::test {

/// What becomes of fitted hitboxes, drawn ones and those of a file when their source changes.
class OriginsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    QString project() const { return m_scratch->path("p.hitlab"); }
    /// A crate that stands on the bottom of a 32 x 32 canvas.
    QString writeCrate(int height) const
    {
        QImage canvas = solidImage(32, 32, 0);
        QPainter(&canvas).fillRect(4, 32 - height, 24, height, Qt::red);
        return m_scratch->write("crate.png", canvas);
    }
    void edit(const std::function<void(Asset &)> &change) const
    {
        Result<OpenedProject> opened = openProject(project());
        VERIFY_OK(opened);
        change(opened->scene.project.assets[0]);
        VERIFY_OK(saveProject(opened->scene, project(), opened->digest));
    }
    double bodyArea() const { return solidArea(exportedShapes(project()).value("frames")[0]); }

    /// A file of three hitboxes, which are 1 px high and have these widths.
    QString writeHitboxes(const QString &format, const std::array<int, 3> &widths) const
    {
        QByteArrayList chunks{aseLayer(shownLayer, 0, 0, 255, "art")};
        QByteArray objects;
        PesBody body{{{"name", "a"}, {"size", QSize(16, 1)}}};
        for (int index = 0; index < 3; ++index) {
            const int width = widths.at(index);
            chunks.insert(index + 1, aseLayer(shownLayer, 0, 0, 255, "hit " + QByteArray::number(index)));
            chunks += aseCel(index + 1, QByteArray(width, '#'));
            objects += QString("<object id='%1' name='box%1' width='%2' height='1'/>")
                           .arg(index + 1)
                           .arg(width)
                           .toUtf8();
            body.fixtures.append({{{"label", QString("box%1").arg(index)}}, Box{0, 0, 1.0 * width, 1}});
        }
        m_scratch->write("t.png", solidImage(16, 1));
        if (format == u"aseprite")
            return m_scratch->write("a.aseprite", aseFile({16, 1}, {chunks << aseCel(0, "#g#g")}));
        if (format == u"pes")
            return m_scratch->write("a.pes", pesFile("box2d", {body}));
        return m_scratch->write(
            "a.tsx",
            QByteArray(
                "<tileset tilewidth='16' tileheight='1'><image source='t.png'/><tile id='0'><objectgroup>"
                + objects + "</objectgroup></tile></tileset>"));
    }
    QList<double> widths() const
    {
        QList<double> found;
        for (const Hitbox &hitbox : openProject(project())->scene.project.assets[0].frame(0).hitboxes)
            found += boundsOf(hitbox.shape).width();
        return found;
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aFittedShapeIsFittedAgain()
    {
        QCOMPARE(runCommand({"fit", writeCrate(30), "--shape", "box", "--save", project()}).exitCode, 0);
        writeCrate(20);
        QCOMPARE(bodyArea(), 24 * 20);
        QCOMPARE(reviewList(project()), QStringList());
    }

    void aDrawnShapeIsListedAndOnlyReplacedOnRequest()
    {
        QCOMPARE(runCommand({"fit", writeCrate(30), "--shape", "box", "--save", project()}).exitCode, 0);
        edit([](Asset &crate) {
            putKey(crate, 0, {crate.keysOf(0).first().track, Shape(Box{5, 2, 27, 32})});
        });
        const QStringList fit{"fit", writeCrate(20), "--shape", "box", "--save", project()};
        QCOMPARE(reviewList(project()), QStringList{"guessed crate.png"});
        VERIFY_CONTAINS(runCommand(fit).err, "Add --replace");
        QCOMPARE(bodyArea(), 22 * 30);
        QCOMPARE(runCommand(fit + QStringList{"--replace"}).exitCode, 0);
        QCOMPARE(bodyArea(), 24 * 20);
    }

    void theThreeWayRuleHoldsForEveryFormat_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"aseprite", "tsx", "pes"})
            QTest::newRow(format) << format;
    }

    void theThreeWayRuleHoldsForEveryFormat()
    {
        QFETCH(const QString, format);
        Scene scene;
        scene.project.addAsset(
            importAsset(writeHitboxes(format, {1, 2, 3}), {.layers = {.givesHitboxes = true}})->asset);
        VERIFY_OK(saveProject(scene, project()));
        edit([](Asset &asset) { putKey(asset, 0, {asset.keysOf(0)[1].track, Shape(Box{0, 0, 9, 1})}); });

        writeHitboxes(format, {5, 2, 3});
        QCOMPARE(widths(), (QList<double>{5, 9, 3}));
        QCOMPARE(reviewList(project()), QStringList());

        writeHitboxes(format, {5, 7, 4});
        QCOMPARE(widths(), (QList<double>{5, 9, 4}));
        QCOMPARE(reviewList(project()).filter("conflict").size(), 1);
        QCOMPARE(runCommand({"review", project(), "--accept"}).exitCode, 0);
        QCOMPARE(reviewList(project()), QStringList());
        QCOMPARE(widths(), (QList<double>{5, 9, 4}));
    }

    void anUnsureKeyAwaitsReview()
    {
        QCOMPARE(runCommand({"fit", writeCrate(30), "--save", project()}).exitCode, 0);
        edit([](Asset &crate) {
            putKey(crate, 0, {crate.work.tracks.idFor("hand", {}), Vec2{1, 1}, {}, KeyOrigin::Unsure});
        });
        QCOMPARE(reviewList(project()), QStringList{"unsure crate.png"});
        VERIFY_CONTAINS(
            runCommand({"export", project(), "--format", "love", "--output", m_scratch->path("out")}).err,
            "needs review");
    }

    void fitTakesAWholeProject()
    {
        Scene scene;
        for (const QString &path : {writeCrate(30), m_scratch->write("ball.png", solidImage(5, 5))})
            scene.project.addAsset(importAsset(path)->asset);
        VERIFY_OK(saveProject(scene, project()));
        QCOMPARE(runCommand({"fit", project(), "--save", project()}).exitCode, 0);
        const Project fitted = openProject(project())->scene.project;
        QVERIFY(fitted.assets.size() == 2 && std::ranges::all_of(fitted.assets, &Asset::hasHitboxes));
    }
};

HITLAB_SUITE(OriginsTest)

} // namespace hitlab::test

#include "origins_test.moc"
