#include "core/analysis/seams.h"
#include "core/edits/fitting.h"
#include "core/export/flat_asset.h"
#include "core/fit/fit.h"
#include "core/geometry/lips.h"
#include "core/geometry/polygon_ops.h"
#include "core/mask/pixel_rows.h"
#include "core/model/physics.h"
#include "core/simulation/drop_test.h"
#include "core/simulation/walker.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

namespace hitlab::test {

/// Fitted shapes in the real Box2D.
class SimulationTest : public QObject
{
    Q_OBJECT

    static QImage drawn(QSize size, const std::function<bool(Vec2)> &isSolid)
    {
        QImage image = clearImage(size);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, isSolid({x + 0.5, y + 0.5}) ? 0xFF806040 : 0);
        }
        return image;
    }
    /// A tile whose floor runs from this height on its left to that on its right, in shares of its side.
    static QImage floorTile(int side, double left, double right)
    {
        return drawn({side, side},
                     [=](Vec2 at) { return side - at.y <= side * left + (right - left) * at.x; });
    }
    static SpriteId add(Scene &scene, const QImage &image, Vec2 corner, const PropertyMap &properties = {},
                        double angle = 0)
    {
        Asset asset = stillAsset("a", {"a", Art(image), Vec2{}});
        asset.work.properties = properties;
        return scene.addSprite(
            {.name = "a", .asset = scene.project.addAsset(asset), .pose = {corner, angle}});
    }
    /// Flat, up at 45 degrees, flat, down over two tiles, and flat.
    static Scene hill(int side)
    {
        Scene scene;
        const QList<std::pair<double, double>> floors{{0, 0},   {0, 0},   {0, 1}, {1, 1}, {1, 1},
                                                      {1, 0.5}, {0.5, 0}, {0, 0}, {0, 0}};
        for (int column = 0; const auto &[left, right] : floors) {
            const double x = side * column++;
            add(scene, solidImage(side, side), {x, 1.0 * side}, {{"static", true}});
            if (left + right > 0)
                add(scene, floorTile(side, left, right), {x, 0}, {{"static", true}});
        }
        return scene;
    }
    static Scene after(Scene scene, double seconds)
    {
        DropTest test(prepareWorld(scene, {}));
        for (int tick = 0; tick < seconds * 60; ++tick)
            test.step();
        test.pose(scene);
        return scene;
    }

private slots:
    void aBoxWalksOverFittedTiles_data()
    {
        QTest::addColumn<bool>("isMerged");
        QTest::newRow("tile by tile") << false;
        QTest::newRow("as chains") << true;
    }
    void aBoxWalksOverFittedTiles()
    {
        QFETCH(const bool, isMerged);
        for (const int side : {16, 32, 64}) {
            const TestWorld world = prepareWorld(hill(side), {.mergesGround = isMerged});
            // No tile has a lip: each corner is at the height where its neighbour starts.
            for (const TestBody &body : world.bodies) {
                for (const EngineHitbox &one : body.hitboxes) {
                    for (const Ring &ring : one.rings())
                        QVERIFY(std::ranges::all_of(
                            ring, [&](Vec2 corner) { return std::remainder(corner.y, side / 2.0) == 0; }));
                }
            }
            for (const double width : {0.4, 0.75, 1.3}) {
                for (const double speed : {1.9, 4.3, 9.1}) {
                    const Walker walker{Vec2{width, 1.5 * width} * side, speed * side};
                    const Walk walk = walkOver(world, walker);
                    // Between separate bodies Box2D catches now and then even so, which is what chains are
                    // for.
                    for (const Vec2 at : walk.catches)
                        QVERIFY(!isMerged && std::abs(std::remainder(at.x, side)) < 1);
                    QVERIFY(walk.lips.empty());
                    // None walks inside the ground, on its underside.
                    QVERIFY(std::ranges::all_of(walk.stretches,
                                                [&](const Ring &way) { return way.front().y < side + 1; }));
                    QVERIFY(std::ranges::any_of(walk.stretches, [&](const Ring &way) {
                        return way.front().x < 2 * side && way.back().x > 8 * side;
                    }));
                }
            }
        }
    }

    void theWalkerMarksALipButNoWall()
    {
        Scene scene;
        for (const auto &[x, top] : {std::pair(0.0, 0.0), {64, -1}, {128, -40}})
            add(scene, solidImage(64, 64), {x, top}, {{"static", true}});
        const Walk walk = walkOver(prepareWorld(scene, {}), {});
        QCOMPARE(walk.catches.size(), 1U);
        QVERIFY((walk.catches.front() - Vec2{64, 0}).length() < 1.5);
    }

    void aGapToJumpIsNoCatch()
    {
        for (int gap = 20; gap <= 44; gap += 4) {
            Scene scene;
            add(scene, solidImage(100, 60), {0, 0}, {{"static", true}});
            add(scene, solidImage(100, 60), {100.0 + gap, 0}, {{"static", true}});
            QCOMPARE(walkOver(prepareWorld(scene, {}), {}).catches.size(), 0U);
        }
    }

    void aLipAtTheFootOfARampIsACatch()
    {
        Scene scene;
        add(scene, solidImage(256, 64), {0, 0}, {{"static", true}});
        add(scene, solidImage(64, 64), {100, -64}, {{"static", true}});
        setHitboxes(scene.project.editAsset(scene.project.assets.last().id), 0,
                    {{"body", "body", Polygon{{{0, 63}, {63, 0}, {64, 0}, {64, 64}, {0, 64}}}}});
        const Walk walk = walkOver(prepareWorld(scene, {}), {});
        QCOMPARE(walk.catches.size(), 1U);
        QVERIFY((walk.catches.front() - Vec2{100, 0}).length() < 1.5);
    }

    void lipsAreWhereASlidBoxStops()
    {
        // Columns of 4 px, so that the box spans four and bridges narrower pits.
        for (quint32 seed = 1; seed <= 40; ++seed) {
            Dice dice(seed);
            std::vector<double> tops;
            std::vector<Shape> columns;
            for (int x = 0; x < 200; x += 4) {
                constexpr std::array heights{0.0, 0.0625, 0.25, 1.0, 9.0};
                tops.push_back(x > 0 && !dice.oneIn(3) ? tops.back() : heights.at(dice.between(0, 4)));
                columns.emplace_back(Box{1.0 * x, tops.back(), x + 4.0, 40});
            }
            std::set<std::pair<double, double>> stops;
            for (int column = 0; column < 50; ++column) {
                for (const int side : {-1, 1}) {
                    double sole = 99;
                    for (int under = 1; under <= 4; ++under)
                        sole = std::min(sole, column + side * under < 0 || column + side * under >= 50
                                                  ? 99
                                                  : tops[column + side * under]);
                    if (sole - tops[column] > 0.08 && sole - tops[column] < 3.75)
                        stops.insert({4.0 * column + 2 + 2 * side, tops[column]});
                }
            }
            std::set<std::pair<double, double>> found;
            for (const Vec2 lip : findLips(mergedOutlines(columns), {15, 24}))
                found.insert({lip.x, lip.y});
            QVERIFY2(found == stops, qPrintable(QString::number(seed)));
        }
    }

    void aLipThatBox2dRidesOverIsStillMarked()
    {
        const auto walkOn = [](const Ring &ground) {
            Scene scene;
            add(scene, solidImage(8, 8), {0, 0}, {{"static", true}});
            setHitboxes(scene.project.editAsset(scene.project.assets.last().id), 0,
                        {{"body", "body", Polygon{ground}}});
            return walkOver(prepareWorld(scene, {.mergesGround = true}), {});
        };
        const Walk steep = walkOn({{0, 2}, {100, 2}, {101, 0}, {200, 0}, {200, 40}, {0, 40}});
        QVERIFY(steep.catches.empty());
        QCOMPARE(steep.lips, (std::vector<Vec2>{{101, 0}}));
        QVERIFY(walkOn({{0, 2}, {100, 2}, {102, 0}, {200, 0}, {200, 40}, {0, 40}}).lips.empty());
        // Nothing gets to a lip in a crawlway.
        QVERIFY(walkOn({{0, 2},
                        {100, 2},
                        {101, 0},
                        {190, 0},
                        {190, -9},
                        {0, -9},
                        {0, -40},
                        {200, -40},
                        {200, 40},
                        {0, 40}})
                    .lips.empty());
    }

    void aWheelRollsDownFiveDegreesAndABoxStays()
    {
        const auto isWheel = [](Vec2 at) {
            const Vec2 fromHub = at - Vec2{24, 24};
            return fromHub.length() < 24
                   && (fromHub.length() > 19 || std::abs(fromHub.x) < 2 || std::abs(fromHub.y) < 2);
        };
        Scene scene;
        add(scene, solidImage(1200, 20), {0, 0}, {{"static", true}}, 5);
        const SpriteId crate = add(scene, solidImage(32, 32), {30, -31}, {}, 5);
        const SpriteId wheel = add(scene, drawn({48, 48}, isWheel), {100, -40});
        const Project moved = after(scene, 4).project;
        // A disc that rolls goes a third of g sin(5°) t² metres.
        const double rolled = moved.findSprite(wheel)->pose.toWorld({}).map(Vec2{24, 24}).x - 124;
        QVERIFY2(std::abs(rolled - 32 * 10 * std::sin(0.0873) * 16 / 3) < 12,
                 qPrintable(QString::number(rolled)));
        QVERIFY(std::abs(moved.findSprite(crate)->pose.position.x - 30) < 1);
    }

    void cratesStackLevel()
    {
        const QImage crate = drawn(
            {40, 40}, [](Vec2 at) { return std::min(at.x, 40 - at.x) + std::min(at.y, 40 - at.y) > 2.2; });
        Scene scene;
        for (int level = 0; level < 6; ++level)
            add(scene, crate, {level % 2 * 3.0, -42.0 * level});
        const QList<Sprite> stack = after(scene, 6).project.sprites;
        for (int level = 1; level < stack.size(); ++level) {
            QVERIFY(std::abs(stack[level].pose.angle) < 0.5);
            QVERIFY(std::abs(stack[level - 1].pose.position.y - stack[level].pose.position.y - 40) < 1);
        }
    }

    void propertiesReachTheEngine()
    {
        const auto heightAfterFall = [](const PropertyMap &shelf, const PropertyMap &crate) {
            Scene scene;
            add(scene, solidImage(200, 10), {0, 100}, overlaid(shelf, {{"static", true}}));
            add(scene, solidImage(20, 20), {90, 0}, crate);
            return qRound(after(scene, 1.2).project.sprites.last().pose.position.y / 5) * 5;
        };
        QCOMPARE(heightAfterFall({}, {}), 80);
        QVERIFY(heightAfterFall({}, {{"restitution", 0.9}}) < 40);
        QCOMPARE(heightAfterFall({}, {{"static", true}}), 0);
        for (const auto &[shelf, crate] : {std::pair(PropertyMap{{"sensor", true}}, PropertyMap()),
                                           {{{"category", 4.0}}, {}},
                                           {{{"group", -2.0}}, {{"group", -2.0}}}})
            QVERIFY(heightAfterFall(shelf, crate) > 110);
    }

    void aBodyThatNothingCarriesIsNamed()
    {
        Scene scene;
        add(scene, solidImage(200, 10), {0, 100}, {{"static", true}});
        add(scene, solidImage(20, 20), {0, 0});
        QCOMPARE(prepareWorld(scene, {}).warnings, QStringList());
        add(scene, solidImage(20, 20), {90, 0}, {{"category", 4.0}});
        VERIFY_CONTAINS(prepareWorld(scene, {}).warnings.join(u' '),
                        "pass through every static body: " + scene.project.sprites.last().name + '.');
    }

    void aBodyIsThrown()
    {
        Scene scene;
        add(scene, solidImage(20, 20), {0, 0});
        add(scene, solidImage(20, 20), {900, 0}, {{"static", true}});
        DropTest test(prepareWorld(scene, {}));
        QVERIFY(!test.grab({910, 10}) && test.grab({10, 10}));
        for (int tick = 1; tick <= 50; ++tick) {
            test.pull({10.0 + 6 * tick, 10});
            if (tick == 20)
                test.release();
            test.step();
        }
        test.pose(scene);
        QVERIFY(scene.project.sprites.first().pose.position.x > 200);
    }

    void theMassIsThatOfTheSolidHitboxes()
    {
        const Polygon frame{Box{0, 0, 10, 10}.corners(), {Box{2, 2, 8, 8}.corners()}};
        const Mass mass = massOf({.hitboxes = {{"a", "body", frame},
                                               {"b", "body", Box{10, 0, 14, 4}, {}, {{"density", 4.0}}},
                                               {"c", "hurt", Circle{{}, 50}}}},
                                 {});
        QCOMPARE(mass.amount, 128.0);
        QVERIFY((mass.center - Vec2{8.5, 3.5}).length() < 1e-9);
    }

    void stepsAndGapsAtSeamsAreFound()
    {
        Asset tiles = assetOf("t", {{"0", Art(floorTile(16, 0.5, 0.5))},
                                    {"1", Art(floorTile(16, 0.5, 1))},
                                    {"2", Art(solidImage(16, 16))}});
        replaceHitboxes(tiles, "body", fitEachFrame(tiles, {0, 1, 2}, {FitShape::Auto}), {{FitShape::Auto}});
        const TileNeighbours unplaced;
        const auto flawsOf = [&](int tile) {
            QStringList found;
            for (const Seam &seam : findSeams(tiles, tile, {}, unplaced)) {
                for (const SeamFlaw &flaw : seam.flaws)
                    found += QString("%1 %2 to %3: %4-%5")
                                 .arg(flaw.kind == SeamFlaw::Kind::Step ? "step" : "gap")
                                 .arg(static_cast<int>(seam.side))
                                 .arg(seam.neighbour)
                                 .arg(flaw.from)
                                 .arg(flaw.to);
            }
            return found;
        };
        QCOMPARE(flawsOf(0) + flawsOf(1) + flawsOf(2), QStringList());
        setHitboxes(tiles, 0, {{"body", "body", Box{0, 7.5, 16, 16}}});
        QCOMPARE(flawsOf(1), QStringList{"step 0 to 0: 7.5-8"});
        setHitboxes(tiles, 0, {{"body", "body", Box{0, 8, 15.5, 16}}});
        QCOMPARE(flawsOf(1), QStringList{"gap 0 to 0: 8-16"});
        setHitboxes(tiles, 0, {{"body", "body", Polygon{{{0, 8}, {16, 8}, {16, 13}, {15.6, 16}, {0, 16}}}}});
        QCOMPARE(flawsOf(1), QStringList{"gap 0 to 0: 13-16"});
    }

    void aOneWayPlatformLetsABodyUpAndHoldsItFromAbove()
    {
        const auto bodyOf = [](const Box &box, bool isStatic, const PropertyMap &properties) {
            const EngineHitbox hitbox{
                .hitbox = {.properties = properties}, .parts = {asPolygon(box)}, .filter = {1, 1}};
            return TestBody{
                .sprite = isStatic ? SpriteId{} : SpriteId{1}, .isStatic = isStatic, .hitboxes = {hitbox}};
        };
        DropTest test({.bodies = {bodyOf({-50, -60, 50, -50}, true, {{"one_way", true}}),
                                  bodyOf({-5, -5, 5, 5}, false, {})},
                       .room = {-100, -200, 100, 5}});
        const auto gripAfter = [&](int ticks) {
            while (ticks-- > 0)
                test.step();
            return test.grip().value_or(Vec2{}).y;
        };
        QVERIFY(test.grab({}));
        test.pull({0, -100});
        QVERIFY(gripAfter(120) < -90);
        test.release();
        gripAfter(200);
        QVERIFY(test.grab({0, -65}));
    }
};

HITLAB_SUITE(SimulationTest)

} // namespace hitlab::test

#include "simulation_test.moc"
