#include "core/collision/method_list.h"
#include "core/collision/probe.h"
#include "core/collision/scene_contacts.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <QTransform>

#include <rapidcheck.h>

namespace hitlab::test {

/// What holds for every method, and for a whole scene.
class MethodsTest : public QObject
{
    Q_OBJECT

    static Scene squaresAt(const QList<Vec2> &corners)
    {
        Project project;
        const AssetId square = project.addAsset(stillAsset("square", {.art = Art(solidImage(10, 10))}));
        for (const Vec2 corner : corners)
            project.addSprite(
                {.name = "square", .asset = square, .pose = {.position = corner, .pivot = Vec2{}}});
        return {project};
    }

private slots:
    void everyMethodExplainsItselfWhetherOrNotItIsWatched()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const PosedSprite a = dice.sprite();
            const Pair pair(a, dice.sprite());
            for (const Method &method : allMethods()) {
                const Outcome plain = evaluate(method, pair).outcome;
                const Outcome watched = evaluate(method, pair, {}, true).outcome;
                RC_ASSERT_FALSE(plain.verdict != watched.verdict || plain.reason != watched.reason
                                || plain.work != watched.work);
                RC_ASSERT(plain.reason.endsWith('.'));
                RC_ASSERT_FALSE(plain.reason.contains('%') || plain.reason.contains("nan"));
                RC_ASSERT_FALSE(plain.verdict == Verdict::Hit
                                && (plain.work <= 0 || watched.figure.marks.empty()));
            }
        }));
    }

    void reasonsAreAboutThePairAtHand()
    {
        const PosedSprite a = cornerAt(solidImage(9, 9), 0, 0);
        for (const Method &method : allMethods()) {
            if (method.id != "hitboxes") {
                QVERIFY2(resultOf(method.id, a, cornerAt(solidImage(9, 9), 3, 2)).outcome.reason
                             != resultOf(method.id, a, cornerAt(solidImage(9, 9), 6, 5)).outcome.reason,
                         qPrintable(method.id));
            }
        }
    }

    void blocksAlwaysEqualsExact()
    {
        QVERIFY(holdsForAll(1500, [](Dice &dice) {
            const QImage tall = dice.image(90);
            const PosedSprite a = spriteOf(tall, dice.pose());
            const PosedSprite b = dice.sprite();
            RC_ASSERT_FALSE(verdictOf("blocks", a, b) != verdictOf("exact", a, b));
        }));
    }

    void blocksStopsAtAFullBlockAndSkipsAnEmptyOne()
    {
        QImage speck = solidImage(256, 256, 0);
        speck.setPixel(200, 200, 0xFF000000);
        const MethodResult onFull = resultOf("blocks", spriteOf(solidImage(256, 256)), spriteOf(speck));
        QCOMPARE(onFull.outcome.verdict, Verdict::Hit);
        QCOMPARE(onFull.outcome.work, 1);
        const MethodResult apart =
            resultOf("blocks", spriteOf(speck.transformed(QTransform::fromScale(1, -1))), spriteOf(speck));
        QCOMPARE(apart.outcome.verdict, Verdict::Miss);
        QCOMPARE(apart.outcome.work, 5);
    }

    void disagreementsAreNamed()
    {
        const PosedSprite soft = cornerAt(solidImage(8, 8, 100), 0, 0);
        QCOMPARE(verdictText(resultOf("bitmap-hit-test", soft, soft)), "false miss");
        QCOMPARE(verdictText(resultOf("hit-test-object", soft, cornerAt(solidImage(8, 8), 8, 0))),
                 "false hit");
        QCOMPARE(verdictText(resultOf("xna", soft, soft)), "hit");
        QCOMPARE(verdictText(resultOf("hitboxes", soft, soft)), "n/a");
    }

    void theSweepFindsTheSamePairsAsTryingAll()
    {
        QVERIFY(holdsForAll(30, [](Dice &dice) {
            QList<Vec2> corners;
            std::generate_n(std::back_inserter(corners), 25,
                            [&] { return Vec2::of(QPoint(dice.between(-30, 30), dice.between(-30, 30))); });
            Scene scene = squaresAt(corners);
            const Scene before = scene;
            const std::vector<SpritePair> earlier = findOverlappingPairs(scene);
            scene.project.sprites[0].pose.position = corners[0] = corners[1] + Vec2{2, 1};

            double expected = 0;
            for (qsizetype i = 0; i < corners.size(); ++i) {
                for (const Vec2 other : corners.mid(i + 1))
                    expected += std::max(0.0, 10 - std::abs(corners[i].x - other.x))
                                * std::max(0.0, 10 - std::abs(corners[i].y - other.y));
            }
            qint64 found = 0;
            for (const SpritePair &couple : findOverlappingPairs(scene, before, earlier))
                found += couple.pair.contact().count;
            RC_ASSERT(found == qRound64(expected));
        }));
    }

    void theVerdictsFollowTheSelection()
    {
        const Scene scene = squaresAt({{0, 0}, {9, 0}, {12, 0}, {100, 0}, {130, 0}});
        const auto chosen = [&](const QList<int> &selected) {
            QList<SpriteId> ids;
            for (const int index : selected)
                ids.append(scene.project.sprites[index].id);
            const SpritePair couple = choosePair(scene, findOverlappingPairs(scene), ids).value();
            return QList<double>{couple.pair.a().box().left, couple.pair.b().box().left};
        };
        QCOMPARE(chosen({}), (QList<double>{9, 12}));
        QCOMPARE(chosen({0}), (QList<double>{0, 9}));
        QCOMPARE(chosen({1}), (QList<double>{9, 12}));
        QCOMPARE(chosen({3}), (QList<double>{100, 130}));
        QCOMPARE(chosen({4, 0}), (QList<double>{0, 130}));
        QVERIFY(!choosePair(squaresAt({{0, 0}}), {}, {}));
    }

    void theProbeReadsAlphaAndAsksFlash()
    {
        const PosedSprite sprite = cornerAt(imageOf({".+#"}), 10, 5, 200);
        QCOMPARE(probe(sprite, QPoint(11, 5), 255).highestAlpha, 128);
        QCOMPARE(probe(sprite, QPoint(11, 5), 255).flashHit, false);
        QCOMPARE(probe(sprite, QPoint(11, 5), 128).flashHit, true);
        // At threshold 0 a rectangle hits a transparent pixel, and a point does not.
        QCOMPARE(probe(sprite, QPoint(10, 5), 0).flashHit, false);
        QCOMPARE(probe(sprite, IntRect{10, 5, 1, 1}, 0).flashHit, true);
        QCOMPARE(probe(sprite, IntRect{0, 0, 3, 3}, 0).flashHit, false);

        const ProbeReading reading = probe(sprite, IntRect{11, 5, 2, 1}, 255);
        QCOMPARE((QList<qint64>{reading.lowestAlpha, reading.highestAlpha, reading.solidPixels}),
                 (QList<qint64>{128, 255, 1}));
        QCOMPARE(probe(sprite, IntRect{11, 5, 9, 1}, 255).lowestAlpha, 0);
    }
};

HITLAB_SUITE(MethodsTest)

} // namespace hitlab::test

#include "methods_test.moc"
