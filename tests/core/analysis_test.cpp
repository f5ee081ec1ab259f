#include "core/analysis/contact_map.h"
#include "core/analysis/reach.h"
#include "core/analysis/sweep.h"
#include "core/collision/method_list.h"
#include "core/fit/fit.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <rapidcheck.h>

#include <map>

namespace hitlab::test {

class AnalysisTest : public QObject
{
    Q_OBJECT

    static PosedSprite smallSprite(Dice &dice)
    {
        Frame frame{"0", Art(dice.image(7).copy(0, 0, dice.between(1, 8), dice.between(1, 7)))};
        const auto point = [&] { return Vec2::of(QPoint(dice.between(-2, 14), dice.between(-2, 14))) / 2; };
        const std::vector<Shape> shapes{Box::between({}, Vec2{2, 3} + point()),
                                        Circle{point(), dice.between(1, 5) / 2.0},
                                        Capsule{point(), point(), dice.real(0.3, 2)},
                                        OrientedBox{point(), {4, 1}, dice.real(0, 90)},
                                        Polygon{Box{0, 0, 7, 7}.corners(), {Box{1, 1, 6, 6}.corners()}},
                                        Polygon{{{0, 0}, {6, 5}, {6, 0}, {0, 4}}}};
        appendHitboxes(frame.hitboxes, dice.oneIn(4) ? "hit" : "hurt", {shapes[dice.between(0, 5)]});
        appendHitboxes(frame.hitboxes, "body",
                       dice.oneIn(2) ? std::vector{shapes[dice.between(0, 5)]}
                                     : fitShapes(frame.art.silhouette(1)->mask(), {.tolerance = 0}));
        Pose pose = dice.pose();
        pose.scale = {std::min(pose.scale.x, 1.5), std::min(pose.scale.y, 1.5)};
        if (dice.oneIn(3))
            pose = {pose.position.rounded(), 90.0 * dice.between(0, 1)};
        return {"sprite", frame, dice.oneIn(3) ? 128 : 1, pose};
    }

    /// The definition, word for word.
    static std::optional<WorstCase> worstByLoop(const QList<QPoint> &wrong, const QList<QPoint> &nearest)
    {
        std::optional<WorstCase> worst;
        for (const QPoint move : nearest.isEmpty() ? QList<QPoint>() : wrong) {
            int least = INT_MAX;
            for (const QPoint other : nearest)
                least = std::min(least, QPoint::dotProduct(move - other, move - other));
            if (!worst || std::sqrt(least) > worst->pixels)
                worst = {move, std::sqrt(least)};
        }
        return worst;
    }

    static void compareWithBruteForce(const Method &method, const Pair &pair, const OptionValues &options)
    {
        const Result<ContactMap> map = mapContacts(method, pair, options);
        if (method.engine && evaluate(method, pair, options).agreement == Agreement::NoAnswer) {
            RC_ASSERT_FALSE(errorOf(map).isEmpty());
            return;
        }
        RC_ASSERT(errorOf(map).isEmpty());
        const IntRect area = movesAround(pair).united(map->hits.area().grown(1));
        std::array<QList<QPoint>, 2> byCollision;
        std::map<Agreement, QList<QPoint>> byAgreement;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Pair moved(pair.a(), pair.b().moved({x, y}));
                const MethodResult result = evaluate(method, moved, options);
                if (map->hits.test({x, y}) != (result.outcome.verdict == Verdict::Hit)
                    || map->colliding.test({x, y}) != moved.contact().isHit())
                    RC_FAIL("the map differs at " + std::to_string(x) + ", " + std::to_string(y));
                byCollision.at(moved.contact().isHit() ? 1 : 0).append({x, y});
                byAgreement[result.agreement].append({x, y});
            }
        }
        RC_ASSERT(map->collidingCount == byCollision[1].size());
        RC_ASSERT(map->falseHits == byAgreement[Agreement::FalseHit].size());
        RC_ASSERT(map->falseMisses == byAgreement[Agreement::FalseMiss].size());
        RC_ASSERT_FALSE(map->worstFalseHit != worstByLoop(byAgreement[Agreement::FalseHit], byCollision[1]));
        RC_ASSERT_FALSE(map->worstFalseMiss
                        != worstByLoop(byAgreement[Agreement::FalseMiss], byCollision[0]));
    }

    static IntRect movesAround(const Pair &pair)
    {
        const QPoint together = (pair.a().pose().position - pair.b().pose().position).pixel();
        return IntRect{together.x(), together.y(), 1, 1}.grown(17);
    }

    static ReachSide sideOf(const QList<QImage> &images, double x)
    {
        ReachSide side{.pose = {.position = {x, 0}, .pivot = Vec2{}}};
        QList<Frame> frames;
        for (const QImage &image : images) {
            side.steps.append(static_cast<int>(frames.size()));
            frames.append({QString::number(side.steps.last().frame), Art(image)});
        }
        side.asset = assetOf({}, frames);
        return side;
    }

private slots:
    void theMapEqualsBruteForce_data()
    {
        QTest::addColumn<QString>("id");
        for (const Method &method : allMethods())
            QTest::newRow(qPrintable(method.id)) << method.id;
    }

    void theMapEqualsBruteForce()
    {
        QFETCH(const QString, id);
        QVERIFY(holdsForAll(id == u"gamemaker" || id == u"scratch" || id == u"tink" ? 150
                            : id == u"hitboxes"                                     ? 40
                                                                                    : 16,
                            [&](Dice &dice) {
                                const PosedSprite a = smallSprite(dice);
                                const OptionValues odd{{"bitmap-hit-test.threshold-a", 0},
                                                       {"bitmap-hit-test.threshold-b", 100},
                                                       {"tink.accuracy", 1.5},
                                                       {"aone.tile", 3},
                                                       {"pygame-rect.rounding", 1},
                                                       {"pygame-mask.rounding", 1},
                                                       {"gamemaker.mask", dice.between(1, 4)},
                                                       {"phaser-arcade.body", dice.between(1, 2)}};
                                const Pair pair(a, smallSprite(dice));
                                compareWithBruteForce(**findMethod(id), pair,
                                                      dice.oneIn(3) ? odd : OptionValues());
                            }));
    }

    void aSlowMethodFillsInAndCanBeCancelled()
    {
        const Pair pair(spriteOf(solidImage(30, 30)), spriteOf(solidImage(30, 30)));
        const Progress progress;
        qint64 pending = 0;
        const auto stop = [&](const ContactMap &partial) {
            pending = partial.done < 1 && partial.falseMisses == 0 ? partial.pending.bits.count() : 0;
            progress.cancel();
        };
        QCOMPARE(errorOf(mapContacts(**findMethod("aone"), pair, {}, progress, stop)), "cancelled");
        QVERIFY(pending >= 59 * 59);
    }

    void aMapPastTheLimitIsRefused()
    {
        const PosedSprite huge = spriteOf(solidImage(400, 400), {.scale = {64, 64}});
        VERIFY_CONTAINS(errorOf(mapContacts(allMethods().front(), {huge, huge}, {})), "past the limit");
    }

    void fieldCase21_aBulletJumpsOverAWall()
    {
        const Pair pair(cornerAt(solidImage(1, 9), 10, 0), cornerAt(solidImage(2, 1), 0, 4));
        const Sweep sweep = sweepPair(pair, {{20, 0}, 20});
        QVERIFY(!sweep.firstHitTick);
        QCOMPARE(sweep.firstContact, 0.425);
        QCOMPARE(sweep.safeStep, 2);
        QCOMPARE(sweepPair(pair, {{20, 0}, 2}).firstHitTick, 5);
        // A half is rounded down, whichever way B goes.
        QVERIFY(!sweepPair(pair, {{8.5, 0}, 1}).firstContact);
        const Sweep back = sweepPair({pair.a(), pair.b().moved({20, 0})}, {{-9.5, 0}, 1});
        QCOMPARE(back.firstContact, 1);
        QCOMPARE(back.firstHitTick, 10);
        QCOMPARE(sweepPair({pair.a(), pair.b().moved({9, 0})}, {{0, 0}, 1}).firstContact, 0);
    }

    void theSweepEqualsAVeryFineStepping()
    {
        QVERIFY(holdsForAll(150, [](Dice &dice) {
            const PosedSprite a = smallSprite(dice);
            const PosedSprite near = smallSprite(dice);
            const PosedSprite b = near.moved((a.pose().position - near.pose().position).pixel()
                                             + QPoint(dice.between(-9, 9), dice.between(-9, 9)));
            const Vec2 aim =
                (a.pose().position - b.pose().position) * 2 + Vec2{dice.real(-4, 4), dice.real(-4, 4)};
            // Whole numbers without a common factor of two never pass a corner of four pixels, so every
            // stretch has a length.
            const Vec2 way = dice.oneIn(2) ? aim : (aim / 2).rounded() * 2 + Vec2{1, 0};
            const SweepPath path{way, dice.oneIn(2) ? dice.between(1, 9) : dice.real(0.3, 12)};
            const Sweep sweep = sweepPair({a, b}, path);

            std::map<std::pair<int, int>, bool> known;
            const auto collidesAt = [&](double share) {
                const std::pair move{static_cast<int>(std::ceil(way.x * share - 0.5 - 1e-12)),
                                     static_cast<int>(std::ceil(way.y * share - 0.5 - 1e-12))};
                if (!known.contains(move))
                    known[move] = Pair(a, b.moved({move.first, move.second})).contact().isHit();
                return known[move];
            };
            constexpr int steps = 20'000;
            int first = -1;
            int longest = 0;
            for (int i = 0, run = 0; i <= steps; ++i) {
                run = collidesAt(static_cast<double>(i) / steps) ? run + 1 : 0;
                first = first < 0 && run > 0 ? i : first;
                longest = std::max(longest, run);
            }
            RC_ASSERT(sweep.firstContact.has_value() == (first >= 0));
            if (first >= 0)
                RC_ASSERT(std::abs(*sweep.firstContact * steps - first) <= 1.001);
            RC_ASSERT(std::abs(sweep.safeStep.value_or(0) / way.length() * steps - longest) <= 2);
            bool stepped = collidesAt(1);
            for (int tick = 0; tick * path.step < way.length(); ++tick)
                stepped = stepped || collidesAt(tick * path.step / way.length());
            RC_ASSERT(sweep.firstHitTick.has_value() == stepped);
        }));
    }

    void extremesAreAnsweredOrRefused()
    {
        const PosedSprite square = spriteOf(solidImage(8, 8));
        QCOMPARE(sweepPair({square, square}, {{20, 0}, 1e12}).firstHitTick, 0);
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY(!sweepPair({square, square.moved({-20, 0})}, {{40, 0}, 1}, cancelled).firstContact);
        const PosedSprite farPivot =
            spriteOf(solidImage(8, 8), {.angle = 180, .pivot = Vec2{20'000, 20'000}});
        VERIFY_CONTAINS(errorOf(mapContacts(**findMethod("xna"), {square, farPivot}, {})), "past the limit");
    }

    void aDiagonalPassesThroughACornerForAnInstant()
    {
        const Pair pair(cornerAt(solidImage(1, 1), 0, -1), cornerAt(solidImage(1, 1), 0, 0));
        const Sweep sweep = sweepPair(pair, {{4, -4}, 1});
        QCOMPARE(sweep.firstContact, 0.125);
        QCOMPARE(sweep.safeStep, 0);
        QVERIFY(!sweepPair({pair.a(), pair.b().moved({-1, -1})}, {{4, 4}, 1}).firstContact);
    }

    void reachTriesEveryPairOfFrames()
    {
        ReachSide punch = sideOf({imageOf({"#..."}), imageOf({"####"})}, 0);
        ReachSide target = sideOf({imageOf({"#."}), imageOf({".#"}), imageOf({"##"})}, 3);
        setHitboxes(punch.asset, 0, {{"fist", "hit", Box{0, 0, 4, 1}}});
        setHitboxes(target.asset, 0, {{"chest", "hurt", Box{0, 0, 1, 1}}});
        QStringList letters;
        const ReachGrid grid = *measureReach(punch, target);
        for (const std::vector<ReachCell> &row : grid)
            std::ranges::transform(row, std::back_inserter(letters), &ReachCell::letters);
        QCOMPARE(letters, (QStringList{"Ha", "", "", "P", "", "P"}));
    }

    void reachSaysWhoseAttackLands()
    {
        ReachSide fighter = sideOf(QList<QImage>(2, solidImage(4, 1, 0)), 0);
        setHitboxes(fighter.asset, 0,
                    {{"chest", "hurt", Box{0, 0, 4, 1}}, {"feet", "push", Box{0, 0, 4, 1}}});
        setHitboxes(fighter.asset, 1,
                    fighter.asset.frame(0).hitboxes + QList<Hitbox>{{"fist", "hit", Box{0, 0, 1, 1}}});
        QStringList letters;
        const ReachGrid grid = *measureReach(fighter, fighter);
        for (const std::vector<ReachCell> &row : grid)
            std::ranges::transform(row, std::back_inserter(letters), &ReachCell::letters);
        QCOMPARE(letters, (QStringList{"H", "Hb", "Ha", "Hab"}));
        VERIFY_CONTAINS(reachLegend(grid), "attack");
    }

    void framesWithNoHitboxOrOneThatJumpsAreFlagged()
    {
        ReachSide walk = sideOf(QList<QImage>(7, solidImage(20, 20)) << solidImage(20, 20, 0), 0);
        const std::array lefts{0.0, 4.0, 8.0, 30.0, 12.0, 16.0};
        for (size_t i = 0; i < lefts.size(); ++i)
            setHitboxes(walk.asset, static_cast<int>(i),
                        {{"body", "body", Box{lefts.at(i), 0, lefts.at(i) + 8, 16}}});
        const QList<FrameFlag> flags = flagFrames(walk.asset, walk.steps);
        QCOMPARE(flags.size(), 2);
        QCOMPARE(flags[0].frame, 3);
        VERIFY_CONTAINS(flags[0].reason, "jumps 18 px");
        QCOMPARE(flags[1].frame, 6);
        QCOMPARE(flags[1].problem, FrameFlag::Problem::NoHitbox);
    }
};

HITLAB_SUITE(AnalysisTest)

} // namespace hitlab::test

#include "analysis_test.moc"
