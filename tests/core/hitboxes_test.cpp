#include "core/collision/hitbox_pairs.h"
#include "core/edits/fitting.h"
#include "core/geometry/polygon_ops.h"
#include "core/geometry/separation.h"
#include "core/geometry/shape_overlap.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include "core/edits/key_runs.h"
#include <rapidcheck.h>

namespace hitlab::test {

class HitboxesTest : public QObject
{
    Q_OBJECT

    static PosedSprite withHitboxes(const QList<Hitbox> &hitboxes, const Pose &pose = {.pivot = Vec2{}},
                                    const KindTable &kinds = {})
    {
        return {"sprite", {.art = Art(solidImage(8, 8)), .hitboxes = hitboxes}, 1, pose, kinds};
    }
    static PosedSprite dotAt(Vec2 point, const QString &kind = "body")
    {
        return withHitboxes({{"dot", kind, Circle{point, 0.001}}});
    }

    static Shape randomShape(Dice &dice)
    {
        const auto point = [&] { return Vec2{dice.real(-12, 12), dice.real(-12, 12)}; };
        const std::array<Shape, 5> shapes{
            Box::between(point(), point()),
            OrientedBox{point(), {dice.real(1, 12), dice.real(1, 12)}, dice.real(-90, 90)},
            Circle{point(), dice.real(1, 7)}, Capsule{point(), point(), dice.real(1, 4)},
            Polygon{{{-12, -12}, {12, -12}, point() / 3 + Vec2{8, 0}, {12, 12}, {-12, 12}},
                    {{{-9, -8}, {-9, 8}, point() / 4}}}};
        return shapes.at(dice.between(0, 4));
    }

    /// Spikes of any length about the origin, and sometimes a hole.
    static Polygon randomStar(Dice &dice)
    {
        const auto ringBetween = [&](double least, double most) {
            Ring ring;
            for (int i = 0, count = dice.between(8, 150); i < count; ++i)
                ring.push_back(directionAt(360.0 * i / count) * dice.real(least, most));
            return ring;
        };
        const double radius = dice.real(2, 40);
        Polygon star{ringBetween(radius, radius * dice.real(1, 2))};
        if (dice.oneIn(2)) {
            star.holes.push_back(ringBetween(0.7 * radius, 0.8 * radius));
            std::ranges::reverse(star.holes.front());
        }
        return star;
    }

    /// Every edge against every other: nothing when two cross.
    static std::optional<double> naiveGap(const Polygon &a, const Polygon &b)
    {
        double gap = std::numeric_limits<double>::infinity();
        bool crosses = false;
        for (size_t i = 0; i < a.ringCount() * b.ringCount(); ++i) {
            const Ring &one = a.ring(i / b.ringCount());
            const Ring &other = b.ring(i % b.ringCount());
            gap = std::min(gap, distanceBetween(one, other));
            forEachEdge(one, [&](Vec2 from, Vec2 to) {
                forEachEdge(other, [&](Vec2 start, Vec2 end) {
                    crosses = crosses || segmentsCross(from, to, start, end);
                });
            });
        }
        return crosses ? std::nullopt : std::optional(gap);
    }

private slots:
    void aHitboxMayReachOutsideTheImageAndFollowsAFlip()
    {
        const QList<Hitbox> fist{{"fist", "hit", Box{10, 0, 14, 8}}};
        const MethodResult result = resultOf("hitboxes", withHitboxes(fist), dotAt({12, 4}, "hurt"));
        QCOMPARE(result.outcome.verdict, Verdict::Hit);
        VERIFY_CONTAINS(result.outcome.reason, "A's 'fist' (hit) overlaps B's 'dot' (hurt)");
        const PosedSprite flipped = withHitboxes(fist, {.flipH = true, .pivot = Vec2{}});
        QCOMPARE(verdictOf("hitboxes", flipped, dotAt({12, 4}, "hurt")), "miss");
        QCOMPARE(verdictOf("hitboxes", flipped, dotAt({-12, 4}, "hurt")), "hit");
    }

    void onlyKindsThatMeetCollide()
    {
        const QList<Hitbox> hurt{{"hurt", "hurt", Box{0, 0, 8, 8}}};
        VERIFY_CONTAINS(resultOf("hitboxes", withHitboxes(hurt), withHitboxes(hurt)).outcome.reason,
                        "do not collide");
        KindTable kinds;
        kinds.setMeeting("hurt", "hurt", true);
        QCOMPARE(verdictOf("hitboxes", withHitboxes(hurt, {}, kinds), withHitboxes(hurt, {}, kinds)), "hit");
        QCOMPARE(verdictOf("hitboxes", withHitboxes(hurt), withHitboxes({})), "n/a");
    }

    void touchingAndSittingInAHoleAreMisses()
    {
        const Polygon frame{Box({0, 0, 12, 12}).corners(), {Box({4, 4, 8, 8}).corners()}};
        QVERIFY(!findOverlap(frame, Box{4, 4, 8, 8}));
        QVERIFY(!findOverlap(frame, Circle{{6, 6}, 2}));
        QVERIFY(findOverlap(frame, Circle{{6, 6}, 2.01}));
        QVERIFY(!findOverlap(frame, Box{12, 2, 20, 5}));
        QVERIFY(findOverlap(frame, frame));
        QVERIFY(findOverlap(Circle{{6, 6}, 40}, frame));
        QCOMPARE(gapBetween(frame, Capsule{{15, 0}, {15, 9}, 1}), 2.0);
    }

    void overlapAgreesWithSamplingUnderAnyPose()
    {
        int hits = 0;
        QVERIFY(holdsForAll(120, [&](Dice &dice) {
            const std::array shapes{randomShape(dice), randomShape(dice)};
            const std::array poses{dice.pose().toWorld({}), dice.pose().toWorld({})};
            const std::array posed{mapped(shapes[0], poses[0]), mapped(shapes[1], poses[1])};
            const auto isInBoth = [&](Vec2 p) {
                return contains(shapes[0], poses[0].inverted().map(p))
                       && contains(shapes[1], poses[1].inverted().map(p));
            };
            if (const std::optional<Vec2> point = findOverlap(posed[0], posed[1])) {
                RC_ASSERT(isInBoth(*point));
                ++hits;
                return;
            }
            const Box shared = boundsOf(posed[0]).intersected(boundsOf(posed[1]));
            for (int i = 0; i < 1500 && !shared.isEmpty(); ++i)
                RC_ASSERT_FALSE(
                    isInBoth({dice.real(shared.left, shared.right), dice.real(shared.top, shared.bottom)}));
        }));
        QVERIFY(hits > 15);
    }

    void aCircleOnAnEdgeOrACornerMeetsThePolygonInsideBoth()
    {
        const Polygon wedge{{{0, 0}, {20, -2}, {20, 2}}};
        for (const Circle circle :
             {Circle{{-1, 1}, 2}, Circle{{10, 3}, 3}, Circle{{21, 0}, 2}, Circle{{10, -3}, 3}}) {
            for (const std::optional<Vec2> point : {findOverlap(wedge, circle), findOverlap(circle, wedge)})
                QVERIFY(point && contains(wedge, *point) && contains(circle, *point));
        }
    }

    void longOutlinesAgreeWithTryingEveryPairOfEdges()
    {
        std::array<int, 3> crossedNestedApart{};
        QVERIFY(holdsForAll(300, [&](Dice &dice) {
            const Polygon a = randomStar(dice);
            const double spread = dice.oneIn(2) ? 8 : 70;
            const Vec2 place{dice.real(-spread, spread), dice.real(-spread, spread)};
            const Polygon b = std::get<Polygon>(mapped(randomStar(dice), Affine::translation(place)));
            const std::optional<double> gap = naiveGap(a, b);
            const bool isNested = contains(a, b.outline.front()) || contains(b, a.outline.front());
            const std::optional<Vec2> point = findOverlap(a, b);
            RC_ASSERT(point.has_value() == (!gap || isNested));
            if (point)
                RC_ASSERT(contains(a, *point) && contains(b, *point));
            else
                RC_ASSERT(std::abs(gapBetween(a, b) - *gap) < 1e-9);
            ++crossedNestedApart.at((gap ? 1 : 0) + (point ? 0 : 1));
        }));
        QVERIFY(std::ranges::min(crossedNestedApart) > 3);
    }

    void combsThatTouchAlongEveryToothMissUntilOneToothIsLonger()
    {
        Ring zigzag;
        for (int i = 0; i <= 400; ++i)
            zigzag.push_back(Vec2::of(QPoint(i, i % 2 * 9)));
        Polygon upper{zigzag};
        Polygon lower{zigzag};
        upper.outline.insert(upper.outline.end(), {{400, -5}, {0, -5}});
        lower.outline.insert(lower.outline.end(), {{400, 20}, {0, 20}});
        const Affine turn = Affine::rotation(33);
        QVERIFY(!findOverlap(mapped(upper, turn), mapped(lower, turn)));
        for (const int tooth : {1, 201, 399}) {
            Polygon longer = upper;
            longer.outline[tooth].y += 0.001;
            QVERIFY(findOverlap(mapped(longer, turn), mapped(lower, turn)));
        }
    }

    void aMoveOfManyHitboxesIsTheMethodOnTheMovedSprite()
    {
        int hits = 0;
        QVERIFY(holdsForAll(200, [&](Dice &dice) {
            const auto crowded = [&] {
                QList<Hitbox> hitboxes;
                for (int i = dice.between(1, 20); i > 0; --i) {
                    const Affine place = Affine::translation({dice.real(-60, 60), dice.real(-60, 60)});
                    hitboxes.append(
                        {"one", dice.oneIn(2) ? "hit" : "hurt", mapped(randomShape(dice), place)});
                }
                return withHitboxes(hitboxes, dice.pose());
            };
            const PosedSprite a = crowded();
            const PosedSprite b = crowded();
            const QPoint move(dice.between(-90, 90), dice.between(-90, 90));
            const bool meets = HitboxPairs({a, b}).meetAfter(move);
            RC_ASSERT(meets == (verdictOf("hitboxes", a, b.moved(move)) == "hit"));
            hits += meets ? 1 : 0;
        }));
        QVERIFY(hits > 30 && hits < 170);
    }

    void anExactOutlineIsHitWhereverPixelsAre()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const auto outlined = [&] {
                Frame frame{.art = Art(dice.image(8))};
                appendHitboxes(frame.hitboxes, "body",
                               fitShapes(frame.art.silhouette(1)->mask(), {.tolerance = 0}));
                const QPoint position(dice.between(-9, 9), dice.between(-4, 4));
                return PosedSprite("a", frame, 1,
                                   {.position = Vec2::of(position),
                                    .angle = 90.0 * dice.between(0, 3),
                                    .flipH = dice.oneIn(2)});
            };
            const PosedSprite a = outlined();
            RC_ASSERT_FALSE(resultOf("hitboxes", a, outlined()).isWrong());
        }));
    }

    void aCopyKeepsItsSizeAndItsPlaceByThePivot()
    {
        Asset asset = assetOf("a", {{"small", Art(solidImage(8, 8))}, {"tall", Art(solidImage(8, 16))}});
        setHitboxes(asset, 0, {{"box", "body", Box{2, 2, 6, 6}}});
        setHitboxes(asset, 1, {{"box", "hit", Circle{{}, 1}}, {"other", "hit", Circle{{}, 1}}});
        copyKeys(asset, 0, asset.keysOf(0), {1});
        QCOMPARE(asset.frame(1).hitboxes.size(), 2);
        QVERIFY(asset.frame(1).hitboxes[0].shape == Shape(Box{2, 6, 6, 10}));
    }

    void aUnionFitCoversEveryFrameAtItsPivot()
    {
        const Asset asset = assetOf("a", {{"a", Art(imageOf({"##.."})), Vec2{0, 0}},
                                          {"b", Art(imageOf({"......", "...###"})), Vec2{2, 1}}});
        const FrameShapes shapes = *fitUnion(asset, {0, 1}, {FitShape::Box});
        QVERIFY(shapes[0].at(0) == Shape(Box{0, 0, 4, 1}));
        QVERIFY(shapes[1].at(0) == Shape(Box{2, 1, 6, 2}));
    }

    void growingShrinkingAndFlaws()
    {
        QVERIFY(grown(Box{0, 0, 4, 2}, 1).at(0) == Shape(Box{-1, -1, 5, 3}));
        QVERIFY(grown(Capsule{{0, 0}, {0, 6}, 2}, 1).at(0) == Shape(Capsule{{0, 0}, {0, 6}, 3}));
        QVERIFY(grown(Box{0, 0, 4, 2}, -1).empty());
        const Polygon dumbbell{{{0, 0},
                                {6, 0},
                                {6, 2},
                                {9, 2},
                                {9, 0},
                                {15, 0},
                                {15, 6},
                                {9, 6},
                                {9, 3},
                                {6, 3},
                                {6, 6},
                                {0, 6}}};
        QCOMPARE(grown(dumbbell, -1).size(), 2U);
        QCOMPARE(findFlaw({{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}).value(), (Vec2{2, 2}));
    }

    void maskEditsChangeTheMaskAndNotTheArt()
    {
        const QImage image = imageOf({"##+.."});
        RunSet stroke;
        stroke.add(0, {-3, 1});
        MaskEdits edits;
        edits.apply(stroke, false, image);
        stroke = {};
        stroke.add(0, {2, 4});
        edits.apply(stroke, true, image);
        const PosedSprite edited("a", {.art = Art(image, edits)}, 200, {.pivot = Vec2{}});
        QCOMPARE(rowsOf(edited.silhouette()->mask()), QStringList{".###."});
        QCOMPARE(edited.image(), image);
        for (const char *method : {"exact", "blocks", "hull", "tight-box"})
            QCOMPARE(verdictOf(method, edited, cornerAt(solidImage(1, 1), 0, 0)), "miss");
        QCOMPARE(verdictOf("xna", edited, cornerAt(solidImage(1, 1), 0, 0)), "hit");
    }
};

HITLAB_SUITE(HitboxesTest)

} // namespace hitlab::test

#include "hitboxes_test.moc"
