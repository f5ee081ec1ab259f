#include "app/workspaces/physics/body_grid.h"
#include "app/workspaces/physics/seam_view.h"
#include "app/workspaces/physics/test_runner.h"
#include "core/edits/track_edits.h"
#include "core/model/physics.h"
#include "tests/support/animator.h"
#include "tests/support/pes_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace hitlab::test {

/// The Physics workspace, in the real window.
class PhysicsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Animator> m_editor;

    const Project &project() const { return m_editor->document.project(); }
    BodyGrid &grid() const { return m_editor->find<BodyGrid>("bodyGrid"); }
    TestRunner &runner() const { return m_editor->window.bench().registry.panel<TestRunner>(); }
    void clickInGrid(int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers,
                          grid().visualRect(grid().model()->index(row, 0)).center());
        m_editor->settle();
    }
    void dropFor(double milliseconds) const
    {
        m_editor->settle();
        runner().advance(milliseconds);
        m_editor->settle();
    }

    void openSamples() const
    {
        m_editor->drop({m_scratch.write("ring.png", contentsOf(":/samples/ring.png")),
                        m_scratch.write("crate.png", solidImage(30, 30)),
                        m_scratch.write("ship.png", contentsOf(":/samples/ship.png"))});
    }

    /// The shape of its second tile is 2 px lower than the art, and its third tile has none.
    QString writeMap(const QByteArray &cells) const
    {
        return m_scratch.write(
            "m.tmx",
            "<map width='4' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1' "
            "tilewidth='32' tileheight='32'><image source='t.png'/>"
            "<tile id='0'><objectgroup><object width='32' height='32'/></objectgroup></tile><tile "
            "id='1'><objectgroup><object y='2' width='32' height='30'/></objectgroup></tile></tileset>"
            "<layer width='4' height='1'><data encoding='csv'>"
                + cells + "</data></layer></map>");
    }
    void dropMap(const QByteArray &cells) const
    {
        m_scratch.write("t.png", solidImage(96, 32));
        m_editor->drop({writeMap(cells)});
    }
    int levelCorners() const { return vertexCount(project().assets[1].frame(0).hitboxes.at(0).shape); }

private slots:
    void init()
    {
        m_editor = std::make_unique<Animator>();
        m_editor->key(Qt::Key_3, Qt::AltModifier);
    }
    void cleanup() { m_editor.reset(); }

    void manyAreFittedInOneStepAndSortedWorstFirst()
    {
        openSamples();
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->key(Qt::Key_A);
        QCOMPARE(shapeTypeId(project().assets[0].frame(0).hitboxes.at(0).shape), "circle");
        QCOMPARE(shapeTypeId(project().assets[1].frame(0).hitboxes.at(0).shape), "box");
        QCOMPARE(m_editor->notices.text(), "Fitted hitboxes to 3 frames.");
        clickInGrid(2);
        QCOMPARE(m_editor->character().name, "crate");
        m_editor->trigger("undo");
        QVERIFY(std::ranges::none_of(project().assets, &Asset::hasHitboxes));
        QCOMPARE(m_editor->window.minimumSizeHint().expandedTo({960, 500}), QSize(960, 500));
    }

    void aTypedThresholdIsForAllSelectedProps()
    {
        openSamples();
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->type("threshold", "77");
        for (const Asset &asset : project().assets)
            QCOMPARE(asset.recipe.settings.threshold, 77);
    }

    void layersAreTickedByName()
    {
        openSamples();
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->key(Qt::Key_A);
        const auto &mask = m_editor->find<QToolButton>("mask");
        QCOMPARE(mask.text(), "body, sensor");
        emit mask.menu()->aboutToShow();
        mask.menu()->actions().at(1)->trigger();
        QCOMPARE(mask.text(), "body, " + project().kinds.kinds()[1].name + ", sensor");
        m_editor->find<QAbstractButton>("one-way").click();
        for (const Asset &asset : project().assets) {
            QCOMPARE(asset.frame(0).properties.value("mask"), PropertyValue(19.0));
            QCOMPARE(asset.frame(0).properties.value("one_way"), PropertyValue(true));
        }
    }

    void materialsGoToTheSelectedBodiesOnly()
    {
        QList<PesBody> bodies;
        for (const char *name : {"a", "b", "c"})
            bodies.append(
                {{{"name", name}, {"size", QSize(32, 32)}}, {{{{"density", 2.0}}, Box{0, 0, 32, 16}}}});
        m_editor->drop({m_scratch.write("p.pes", pesFile("box2d", bodies))});
        QCOMPARE(project().sprites.size(), 3);
        clickInGrid(0);
        QCOMPARE(m_editor->label("mass"), "Mass: 1 kg. Centre of mass: (0, 8) from the pivot");
        clickInGrid(2, Qt::ControlModifier);
        m_editor->choose("material", "Ice");
        m_editor->choose("bodyType", "Static");
        const auto physicsOf = [&](int body) { return Physics::ofBody(project().assets[0].frame(body), {}); };
        QVERIFY(physicsOf(0).friction == 0.02 && physicsOf(2).density == 0.9
                && physicsOf(2).isStatic == true);
        QVERIFY(physicsOf(1).friction == 0.0 && physicsOf(1).density == 2.0);
        m_editor->writeIn("property-friction", "-3\n");
        VERIFY_CONTAINS(m_editor->notices.text(), "friction must be a number from 0");
        QVERIFY(physicsOf(0).friction == 0.02);
    }

    void theDropTestNeverEntersTheDocument()
    {
        openSamples();
        const Scene before = m_editor->document.state();
        const QImage still = m_editor->canvas.picture();
        const int steps = m_editor->document.history().count();
        m_editor->key(Qt::Key_D);
        dropFor(3000);
        const Sprite crate = runner().scene().project.sprites[1];
        QVERIFY(crate.pose.position.y > before.project.sprites[1].pose.position.y + 20);
        QVERIFY(m_editor->canvas.picture() != still);
        m_editor->press(crate.pose.position);
        m_editor->moveTo(crate.pose.position - Vec2{0, 50});
        dropFor(1000);
        QVERIFY(runner().scene().project.sprites[1].pose.position.y < crate.pose.position.y - 40);
        m_editor->release();
        m_editor->key(Qt::Key_Escape);
        QCOMPARE(runner().test(), TestRunner::Test::None);
        QVERIFY(static_cast<const Scene &>(m_editor->document.state()) == before);
        QCOMPARE(m_editor->document.history().count(), steps);
        m_editor->drag(before.project.sprites[1].pose.position,
                       before.project.sprites[1].pose.position + Vec2{0, 9});
        QCOMPARE(m_editor->document.history().count(), steps + 1);
    }

    void aMapsTilesShowTheirSeamsAndItsLevelIsWalked()
    {
        dropMap("2,2,1,1");
        clickInGrid(0);
        const auto &seams = m_editor->find<SeamView>("seamView");
        QTRY_VERIFY(!isWorking(seams));
        VERIFY_CONTAINS(seams.accessibleDescription(), "Step of 2 px at the seam with tile 0");
        const SpriteId tile = m_editor->character().id;
        m_editor->document.select({tile});
        m_editor->key(Qt::Key_Delete);
        m_editor->key(Qt::Key_D, Qt::ShiftModifier);
        QCOMPARE(runner().walk().catches.size(), 1U);
        VERIFY_CONTAINS(m_editor->notices.text(), "marked with a ring): 1");
        m_editor->key(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(runner().test(), TestRunner::Test::None);
    }

    void mendingATileMendsTheLevel()
    {
        dropMap("2,2,1,1");
        const auto &rows = static_cast<const FrameListModel &>(*grid().model());
        QCOMPARE(rows.frameAt(rows.index(0)).frame, 1);
        QVERIFY(rows.isUnusedAt(rows.index(3)) && rows.frameAt(rows.index(3)).frame == 2);
        QCOMPARE(levelCorners(), 6);

        m_editor->key(Qt::Key_D, Qt::ShiftModifier);
        m_editor->find<QPushButton>("noticeAction").click();
        QCOMPARE(m_editor->document.state().subjects().size(), 2);
        m_editor->key(Qt::Key_A);
        QTRY_COMPARE(levelCorners(), 4);
        QTRY_VERIFY(m_editor->notices.text().contains("the box never got stuck"));
        m_editor->key(Qt::Key_Escape);
        m_editor->trigger("undo");
        QCOMPARE(levelCorners(), 6);

        // A map that changes on disk keeps the mended tile, also in the steps that redo reaches.
        writeMap("1,2,1,2");
        QTRY_COMPARE(levelCorners(), 10);
        m_editor->trigger("redo");
        QCOMPARE(levelCorners(), 4);
    }

    void theCanvasShowsALevelsNewOutlines()
    {
        dropMap("2,2,1,1");
        const auto settledPicture = [&] {
            m_editor->settle();
            return m_editor->canvas.picture();
        };
        m_editor->document.select({});
        const QImage before = settledPicture();
        const AssetId tiles = project().assets[0].id;
        m_editor->document.edit("Draw", [&](Document::State &state) {
            setHitboxes(state.project.editAsset(tiles), 1, {{"body", "body", Box{0, 16, 32, 32}}});
        });
        QTRY_VERIFY(settledPicture() != before);
    }

    void propsLandWhereTheUserLooksAtALevel()
    {
        dropMap("1,1,1,1");
        const Vec2 spot = m_editor->character().pose.position + Vec2{100, -50};
        m_editor->canvas.fit(Box::between(spot, spot).grown(40));
        const QTransform view = m_editor->canvas.viewportTransform();
        m_editor->drop({m_scratch.write("crate.png", solidImage(10, 10))});
        QVERIFY((m_editor->character().pose.position - spot).length() < 8);
        m_editor->key(Qt::Key_D);
        QCOMPARE(m_editor->canvas.viewportTransform(), view);
        m_editor->key(Qt::Key_Escape);
        const Vec2 crate = m_editor->character().pose.position;
        m_editor->drop({m_scratch.write("barrel.png", solidImage(10, 10))});
        QCOMPARE(m_editor->character().pose.position - crate, (Vec2{14, 0}));
    }

    void aTickChangesOnlyTheSelectedOutlineOfALevel()
    {
        dropMap("1,0,0,1");
        m_editor->trigger("detach-outlines");
        m_editor->document.edit("Draw", [](Document::State &state) {
            setHitboxes(state.project.assets[1], 0,
                        {{"wall", "body", Box{0, 0, 9, 9}}, {"ledge", "body", Box{20, 0, 29, 2}}});
        });
        m_editor->document.selectTracks({project().assets[1].frame(0).hitboxes.at(1).track});
        m_editor->settle();
        m_editor->find<QCheckBox>("one-way").click();
        const QList<Hitbox> outlines = project().assets[1].frame(0).hitboxes;
        QCOMPARE((QList{isOneWay(outlines.at(0)), isOneWay(outlines.at(1))}), (QList{false, true}));
    }

    void outlinesThatStopFollowingAreSaid()
    {
        dropMap("2,2,1,1");
        m_editor->key(Qt::Key_A);
        VERIFY_CONTAINS(m_editor->notices.text(), "A level's outlines are built from its tiles");
        m_editor->trigger("detach-outlines");
        m_editor->document.edit("Draw", [](Document::State &state) {
            setHitboxes(state.project.assets[1], 0, {{"body", "body", Box{0, 0, 9, 9}}});
        });
        QCOMPARE(levelCorners(), 4);
        VERIFY_CONTAINS(m_editor->notices.text(), "follow neither its map nor its tiles");
        m_editor->find<QPushButton>("noticeAction").click();
        QCOMPARE(levelCorners(), 6);
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->key(Qt::Key_A);
        QVERIFY(!project().assets[1].work.hasOwnOutlines);
    }

    void aLevelPastTheCornerLimitBlocksNoEdit()
    {
        m_editor->drop({HITLAB_SOURCE_DIR "/tests/data/model/corner-limit/p.hitlab"});
        m_editor->key(Qt::Key_1, Qt::AltModifier);
        m_editor->document.select({m_editor->sprite(0).id});
        m_editor->key(Qt::Key_Right);
        QCOMPARE(m_editor->sprite(0).pose.position, (Vec2{1, 0}));
    }

    void aMapThatSaysNothingAsksWhatIsSolid()
    {
        dropMap("3,3,3,3");
        auto &dialog = m_editor->find<QDialog>("solidLayersDialog");
        QVERIFY(dialog.isVisible() && !project().assets[1].hasHitboxes());
        m_editor->choose("use-", "Every tile and object");
        dialog.accept();
        m_editor->settle();
        QCOMPARE(boundsOf(project().assets[1].frame(0).hitboxes.at(0).shape).toQt(), QRectF(0, 0, 128, 32));
    }

    void fittingTheAnimationReachesEverySelectedSprite()
    {
        openSamples();
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->trigger("fit-union");
        QCOMPARE(std::ranges::count_if(project().assets, &Asset::hasHitboxes), 3);
    }
};

HITLAB_SUITE(PhysicsTest)

} // namespace hitlab::test

#include "physics_test.moc"
