#include "core/geometry/enclosing.h"
#include "core/geometry/separation.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <numbers>

namespace hitlab::test {

class ShapeMethodsTest : public QObject
{
    Q_OBJECT

    static constexpr std::array convexMethods{"tight-box", "circle", "oriented-box", "hull"};

    static Ring randomPoints(Dice &dice)
    {
        Ring points(dice.between(3, 14));
        for (Vec2 &point : points)
            point = {dice.real(-20, 20), dice.real(-20, 20)};
        return points;
    }

    template <typename T>
    static T measureOf(const MethodResult &result, const QString &key)
    {
        return std::get<T>(std::ranges::find(result.outcome.measures, key, &Measure::key)->value);
    }

private slots:
    void anExactHitIsAHitForEveryShape()
    {
        QVERIFY(holdsForAll(1500, [](Dice &dice) {
            const PosedSprite a = dice.sprite();
            const PosedSprite b = dice.sprite();
            for (const char *method : convexMethods)
                RC_ASSERT(resultOf(method, a, b).agreement != Agreement::FalseMiss);
        }));
    }

    void movingByTheDepthAlongTheNormalJustFreesThem()
    {
        QVERIFY(holdsForAll(200, [](Dice &dice) {
            const PosedSprite a = dice.sprite();
            const PosedSprite b = dice.sprite();
            for (const char *method : convexMethods) {
                const MethodResult result = resultOf(method, a, b);
                if (result.outcome.verdict != Verdict::Hit)
                    continue;
                const auto verdictAfter = [&](double extra) {
                    Pose moved = b.pose();
                    moved.position =
                        moved.position
                        + measureOf<Vec2>(result, "normal") * (measureOf<double>(result, "depth") + extra);
                    return verdictOf(method, a, spriteOf(b.image(), moved, b.threshold())).toStdString();
                };
                RC_ASSERT(verdictAfter(1e-6) == "miss");
                RC_ASSERT(verdictAfter(-1e-6) == "hit");
            }
        }));
    }

    void touchingIsAMiss()
    {
        for (const char *method : {"tight-box", "oriented-box", "hull"}) {
            const MethodResult result =
                resultOf(method, cornerAt(solidImage(8, 8), 0, 0), cornerAt(solidImage(8, 8), 8, 3));
            QCOMPARE(result.outcome.verdict, Verdict::Miss);
            VERIFY_CONTAINS(result.outcome.reason, "only touch");
        }
        // A 6 x 8 block has a radius of 5.
        QCOMPARE(verdictOf("circle", spriteOf(solidImage(6, 8)),
                           spriteOf(solidImage(6, 8), {.position = {10, 0}})),
                 "miss");
        QCOMPARE(verdictOf("circle", spriteOf(solidImage(6, 8)),
                           spriteOf(solidImage(6, 8), {.position = {9.99, 0}})),
                 "hit");
    }

    void aMissGivesTheTrueDistanceAndAnAxis()
    {
        for (const char *method : {"tight-box", "oriented-box", "hull"}) {
            const MethodResult result =
                resultOf(method, cornerAt(solidImage(8, 8), 0, 0), cornerAt(solidImage(8, 8), 11, 12));
            QCOMPARE(measureOf<double>(result, "distance"), 5.0);
            QVERIFY((QList<Vec2>{{1, 0}, {0, 1}}.contains(measureOf<Vec2>(result, "axis"))));
        }
    }

    void eachShapeIsTighterWhereItShouldBe()
    {
        const PosedSprite wedge =
            cornerAt(imageOf({"########..", "######....", "####......", "##........", ".........."}), 0, 0);
        const PosedSprite inMargin = cornerAt(solidImage(1, 1), 9, 4);
        const PosedSprite inCorner = cornerAt(solidImage(1, 1), 7, 3);
        QCOMPARE(verdictOf("hit-test-object", wedge, inMargin), "hit");
        QCOMPARE(verdictOf("tight-box", wedge, inMargin), "miss");
        QCOMPARE(verdictOf("tight-box", wedge, inCorner), "hit");
        QCOMPARE(verdictOf("hull", wedge, inCorner), "miss");

        const PosedSprite diagonal = spriteOf(solidImage(40, 2), {.angle = 45});
        QCOMPARE(verdictOf("tight-box", diagonal, cornerAt(solidImage(2, 2), 8, -8)), "hit");
        QCOMPARE(verdictOf("oriented-box", diagonal, cornerAt(solidImage(2, 2), 8, -8)), "miss");
    }

    void theCircleGrowsByTheLargerScale()
    {
        const MethodResult result = resultOf("circle", spriteOf(solidImage(6, 8), {.scale = {0.5, 3}}),
                                             spriteOf(solidImage(6, 8), {.position = {30, 0}}));
        QCOMPARE(measureOf<double>(result, "distance"), 10.0);
    }

    void aSpriteWithNoSolidPixelNeverHits()
    {
        for (const char *method : convexMethods)
            QCOMPARE(verdictOf(method, spriteOf(solidImage(8, 8, 0)), spriteOf(solidImage(8, 8))), "miss");
    }

    void noCircleNearbyIsSmaller()
    {
        // The farthest distance is convex in the centre, so a local minimum is the minimum.
        QVERIFY(holdsForAll(200, [](Dice &dice) {
            const Ring points = randomPoints(dice);
            const auto reachFrom = [&](Vec2 centre) {
                return (std::ranges::max(points, {}, [&](Vec2 p) { return (p - centre).length(); }) - centre)
                    .length();
            };
            const Circle circle = smallestCircle(points);
            RC_ASSERT(std::abs(reachFrom(circle.center) - circle.radius) < 1e-9);
            for (int degrees = 0; degrees < 360; degrees += 3)
                RC_ASSERT(reachFrom(circle.center + directionAt(degrees) * 1e-3) > circle.radius - 1e-9);
        }));
    }

    void noRectangleAtAnyAngleIsSmaller()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const Ring points = randomPoints(dice);
            const Ring box = smallestRectangle(convexHull(points));
            for (const Vec2 point : points) {
                for (size_t i = 0; i < 4; ++i)
                    RC_ASSERT(cross(box[(i + 1) % 4] - box[i], point - box[i]) > -1e-9);
            }
            for (int tenths = 0; tenths < 900; tenths += 5) {
                const Box turned = Box::around(Affine::rotation(tenths / 10.0).map(points));
                RC_ASSERT(cross(box[1] - box[0], box[3] - box[0]) < turned.width() * turned.height() + 1e-9);
            }
        }));
    }

    void ourSineAndCosineMatchTheLibrarys()
    {
        QVERIFY(holdsForAll(500, [](Dice &dice) {
            const double degrees = dice.real(-720, 720);
            const double radians = degrees * std::numbers::pi / 180;
            RC_ASSERT((directionAt(degrees) - Vec2{std::cos(radians), std::sin(radians)}).length() < 1e-14);
        }));
    }
};

HITLAB_SUITE(ShapeMethodsTest)

} // namespace hitlab::test

#include "shape_methods_test.moc"
