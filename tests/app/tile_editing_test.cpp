#include "app/panels/export/export_dialog.h"
#include "app/panels/import/slice_dialog.h"
#include "app/workspaces/physics/seam_view.h"
#include "core/level/solid_layers.h"
#include "core/level/tile_index.h"
#include "core/model/physics.h"
#include "core/simulation/test_world.h"
#include "tests/support/animator.h"
#include "tests/support/suite.h"
#include <QComboBox>
#include <QListWidget>
#include <QSettings>
#include <QTableView>
#include <QToolButton>

namespace hitlab::test {

/// Giving shapes to tiles on their sheet, in the real window.
class TileEditingTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Animator> m_editor;

    const Asset &tileset() const { return m_editor->document.project().assets[0]; }
    QTableView &sheet() const { return m_editor->find<QTableView>("tileSheetView"); }
    void clickTile(int column, int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(sheet().viewport(), Qt::LeftButton, modifiers,
                          sheet().visualRect(sheet().model()->index(row, column)).center());
        m_editor->settle();
    }
    void press(const QString &button) const
    {
        m_editor->find<QToolButton>(button).click();
        m_editor->settle();
    }
    QList<double> areas() const
    {
        QList<double> found;
        for (int tile = 0; tile < tileset().frameCount(); ++tile) {
            found += 0;
            for (const Hitbox &hitbox : tileset().frame(tile).hitboxes)
                found.last() += std::abs(signedArea(asPolygon(hitbox.shape).outline));
        }
        return found;
    }
    /// Three tiles by two. The upper ones are ground from y = 4, and the first and the last tile have shapes.
    void open(const QByteArray &cells)
    {
        QImage picture = solidImage(48, 32);
        for (int y = 0; y < 4; ++y)
            std::fill_n(picture.scanLine(y), picture.bytesPerLine(), 0);
        m_scratch.write("t.png", picture);
        m_editor->drop({m_scratch.write(
            "m.tmx",
            "<map width='2' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
            "tilewidth='16' tileheight='16'><image source='t.png'/>"
            "<tile id='0'><objectgroup><object y='4' width='16' height='12'/></objectgroup></tile>"
            "<tile id='5'><objectgroup><object y='1' width='16' height='15'/></objectgroup></tile></tileset>"
            "<layer name='ground' width='2' height='1'><data encoding='csv'>"
                + cells + "</data></layer></map>")});
        m_editor->document.pickFrames({{tileset().id, 0}}, {tileset().id, 0});
        m_editor->settle();
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<Animator>();
        m_editor->key(Qt::Key_3, Qt::AltModifier);
        open("1,6");
    }
    void cleanup() { m_editor.reset(); }

    void oneClickShapesAllSelectedTiles()
    {
        QCOMPARE((QSize{sheet().model()->columnCount(), sheet().model()->rowCount()}), QSize(3, 2));
        clickTile(1, 0);
        clickTile(2, 1, Qt::ShiftModifier);
        press("tileFull");
        QCOMPARE(areas(), (QList<double>{192, 256, 256, 0, 256, 256}));
        press("tileFlatTop");
        QCOMPARE(areas(), (QList<double>{192, 192, 192, 0, 256, 256}));
        press("tileHalf");
        QCOMPARE(tileset().frame(1).hitboxes.at(0).shape, Shape(Box{0, 8, 16, 16}));
        press("tileOneWay");
        QVERIFY(tileset().frame(4).properties.contains("one_way")
                && !tileset().frame(0).properties.contains("one_way"));
        press("tileEmpty");
        QCOMPARE(areas(), (QList<double>{192, 0, 0, 0, 0, 0}));
        m_editor->trigger("undo");
        QCOMPARE(areas(), (QList<double>{192, 128, 128, 0, 128, 128}));
    }

    void aSlopeTurnsWithEachClick()
    {
        clickTile(0, 1);
        QList<Shape> slopes;
        while (slopes.size() < 5) {
            press("tileSlope");
            QCOMPARE(areas()[3], 128);
            slopes += tileset().frame(3).hitboxes.at(0).shape;
        }
        QCOMPARE(slopes.count(slopes.first()), 2);
        QCOMPARE(slopes.last(), slopes.first());
    }

    void pasteAndDeleteReachEverySelectedTile()
    {
        clickTile(0, 0);
        m_editor->key(Qt::Key_C, Qt::ControlModifier);
        clickTile(1, 0);
        clickTile(0, 1, Qt::ControlModifier);
        clickTile(1, 1, Qt::ControlModifier);
        m_editor->key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(areas(), (QList<double>{192, 192, 0, 192, 192, 240}));
        const qsizetype sprites = m_editor->document.project().sprites.size();
        m_editor->key(Qt::Key_Delete);
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(areas(), (QList<double>{192, 0, 0, 0, 0, 240}));
        QCOMPARE(m_editor->document.project().sprites.size(), sprites);
    }

    void seamsAreWithTheNeighboursThatTheMapPlaces()
    {
        const auto &seams = m_editor->find<SeamView>("seamView");
        QTRY_VERIFY(!isWorking(seams));
        VERIFY_CONTAINS(seams.accessibleDescription(), "Step of 3 px at the seam with tile 5");
    }

    void aTileThatIsBeingEditedIsNotInTheLevelsTests()
    {
        const Project &project = m_editor->document.project();
        QCOMPARE(project.sprites.size(), 2);
        const TestWorld world = prepareWorld(Scene(m_editor->document.state()), {32, false}, {});
        QCOMPARE(world.bodies.size(), 1U);
        QCOMPARE(project.assetOf(*project.findSprite(world.bodies[0].sprite)).type(), AssetType::Level);
    }

    void anExportStartsWithWhatItsFormatSuits()
    {
        QSettings().setValue("export/format", "tiled");
        m_editor->drop({m_scratch.write("crate.png", solidImage(8, 8))});
        const Project &project = m_editor->document.project();
        const ExportDialog dialog(m_editor->document, nullptr);
        auto &formats = *dialog.findChild<QComboBox *>("exportFormat");
        const auto &assets = *dialog.findChild<QListWidget *>("exportAssets");
        using enum AssetType;
        const auto tickedFor = [&](const char *format) {
            formats.setCurrentIndex(formats.findData(format));
            QList<AssetType> types;
            for (int row = 0; row < assets.count(); ++row) {
                if (assets.item(row)->checkState() == Qt::Checked)
                    types += project.assets[row].type();
            }
            return types;
        };
        QCOMPARE(formats.currentData(), "godot4");
        QCOMPARE(tickedFor("godot4"), (QList{Level, Sprite}));
        QCOMPARE(tickedFor("godot4-tileset"), QList{Tileset});
        assets.item(2)->setCheckState(Qt::Checked);
        QCOMPARE(tickedFor("phaser"), (QList{Tileset, Sprite}));
    }

    void aOneWayTileWithoutAShapeGetsAFlatTop()
    {
        clickTile(1, 0);
        press("tileOneWay");
        QCOMPARE(areas()[1], 192);
        QVERIFY(tileset().frame(1).properties.contains("one_way"));
    }

    void aSlopeFollowsARampThatIsTwoTilesLong()
    {
        QImage ramp = solidImage(32, 16);
        for (int y = 0; y < 16; ++y)
            std::fill_n(ramp.scanLine(y), 4 * (31 - 2 * y), 0);
        m_scratch.write("ramp.png", ramp);
        m_editor->drop({m_scratch.write(
            "ramp.tsx",
            "<tileset name='ramp' tilewidth='16' tileheight='16'><image source='ramp.png'/></tileset>")});
        const AssetId id = m_editor->document.project().assets.last().id;
        m_editor->document.pickFrames({{id, 0}, {id, 1}}, {id, 0});
        m_editor->settle();
        press("tileSlope");
        const Asset &tiles = *m_editor->document.project().findAsset(id);
        QCOMPARE(tiles.frame(0).hitboxes.at(0).shape, Shape(Polygon{{{0, 16}, {16, 8}, {16, 16}}}));
        QCOMPARE(tiles.frame(1).hitboxes.at(0).shape, Shape(Polygon{{{0, 8}, {16, 0}, {16, 16}, {0, 16}}}));
    }

    void aOneWayPropStaysInPlace()
    {
        const KindTable kinds;
        Frame plank{.hitboxes = {{"top", "body", Box{0, 0, 32, 4}}}};
        QCOMPARE(bodyTypeOf(plank, kinds), BodyType::Dynamic);
        plank.hitboxes[0].properties["one_way"] = true;
        QCOMPARE(bodyTypeOf(plank, kinds), BodyType::Static);
        plank.hitboxes[0].properties["static"] = false;
        QCOMPARE(bodyTypeOf(plank, kinds), BodyType::Dynamic);
    }

    void anEmptiedTileLeavesASolidLayer()
    {
        m_editor = std::make_unique<Animator>();
        m_editor->key(Qt::Key_3, Qt::AltModifier);
        open("1,5");
        const auto level = [this]() -> const Asset & { return m_editor->document.project().assets[1]; };
        m_editor->document.edit({}, [&](Document::State &state) {
            VERIFY_OK(chooseLayers(state.project.editAsset(level().id), {"ground"}, LayerUse::Solid));
        });
        m_editor->settle();
        const auto groundEnd = [&] { return boundsOf(level().frame(0).hitboxes.last().shape).right; };
        QCOMPARE(groundEnd(), 32);
        QCOMPARE(tilesNear(m_editor->document.project(), level(), {20, 8}, 1).value(0).frame, 4);
        clickTile(1, 1);
        press("tileEmpty");
        QCOMPARE(groundEnd(), 16);
    }

    void aTileIsCopiedAsAPropWithItsShape()
    {
        clickTile(2, 1);
        press("tilesAsProps");
        const Asset &prop = m_editor->document.project().assetOf(*m_editor->document.currentSprite());
        QCOMPARE(prop.type(), AssetType::Sprite);
        QCOMPARE(prop.frameCount(), 1);
        QCOMPARE(prop.frame(0).hitboxes.value(0).shape, Shape(Box{0, 1, 16, 16}));
        QCOMPARE(prop.frame(0).properties.value("static"), PropertyValue(true));
    }

    void theWalkTestTurnsFromATileToTheLevel()
    {
        const Box level = m_editor->document.state()
                              .posed(m_editor->sprite(0))
                              .box()
                              .united(m_editor->document.state().posed(m_editor->sprite(1)).box());
        m_editor->canvas.fit(Box::between(level.center(), level.center() + Vec2{8, 8}).grown(4));
        const double zoom = m_editor->canvas.zoom();
        m_editor->trigger("walk-test");
        QVERIFY(m_editor->canvas.zoom() < zoom);
    }

    void theSliceDialogKeepsWhatTheArtWasOpenedAs()
    {
        const ImportSettings &settings = tileset().recipe.settings;
        QVERIFY(!settings.tileset.isEmpty());
        const SliceDialog dialog({.sheet = solidImage(48, 32), .settings = settings}, nullptr);
        QCOMPARE(dialog.settings().tileset, settings.tileset);
        const SliceDialog ofCharacter(
            {.sheet = solidImage(48, 32), .settings = {.openAs = OpenAs::Character}}, nullptr);
        QCOMPARE(ofCharacter.settings().openAs, OpenAs::Character);
    }
};

HITLAB_SUITE(TileEditingTest)

} // namespace hitlab::test

#include "tile_editing_test.moc"
