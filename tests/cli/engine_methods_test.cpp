#include "core/collision/method_list.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <rapidcheck.h>

namespace hitlab::test {

/// The methods of today's engines, against recorded verdicts and facts that were seen in the engines.
class EngineMethodsTest : public QObject
{
    Q_OBJECT

    /// Each test is an id, and perhaps a word for one of its options.
    static void compareWithRecording(const QString &file, const QString &art)
    {
        const QJsonObject recording = QJsonDocument::fromJson(contentsOf(file)).object();
        QVERIFY(recording["poses"].toArray().size() >= 400);
        QStringList differences;
        for (const QJsonValue pose : recording["poses"].toArray()) {
            for (const QJsonValue test : recording["tests"].toArray()) {
                const QString id = test.toString().section(u' ', 0, 0);
                const QString word = test.toString().section(u' ', 1);
                QStringList words{"check",
                                  art + pose["a"].toString(),
                                  art + pose["b"].toString(),
                                  "--a",
                                  pose["poseA"].toString(),
                                  "--b",
                                  pose["poseB"].toString(),
                                  "--method",
                                  id,
                                  "--json"};
                if (!word.isEmpty())
                    words += {"--set", word == u"2.1" ? QString(id + ".rounding=truncate")
                                                      : QString(id + ".mask=" + word)};
                if (runCommand(words).json().value("methods")[0]["verdict"]
                    != (pose["hits"].toArray().contains(test) ? "hit" : "miss"))
                    differences += words.mid(1).join(u' ');
            }
        }
        QVERIFY2(differences.isEmpty(), qPrintable(QString::number(differences.size()) + " differ:\n"
                                                   + differences.mid(0, 8).join(u'\n')));
    }

private slots:
    void everyRecordedVerdictMatches()
    {
        if (sharedPath("cases").isEmpty())
            QSKIP("HITLAB_SHARED is not set");
        compareWithRecording(sharedPath("cases/engines-recorded.json"), sharedPath("corpus/sprites") + u'/');
    }

    void gameMakerMatchesWithPivotsFlipsAndUnevenScale()
    {
        const QString folder = HITLAB_SOURCE_DIR "/tests/data/gamemaker-verdicts/";
        compareWithRecording(folder + "recorded.json", folder);
    }

    void squaresThatAbut()
    {
        const PosedSprite a = cornerAt(solidImage(10, 10), 0, 0);
        QStringList found;
        for (const char *id :
             {"pygame-rect", "pygame-mask", "scratch", "gamemaker", "phaser-arcade", "godot"})
            found += verdictOf(id, a, cornerAt(solidImage(10, 10), 10, 0)) + u' '
                     + verdictOf(id, a, cornerAt(solidImage(10, 10), 11, 0));
        QCOMPARE(found,
                 (QStringList{"miss miss", "miss miss", "hit miss", "miss miss", "miss miss", "hit miss"}));
    }

    void eachEngineHasItsOwnAlphaRule()
    {
        const auto leastAlpha = [](const char *id) {
            int alpha = 0;
            while (verdictOf(id, spriteOf(solidImage(12, 12)), spriteOf(solidImage(12, 12, alpha), {}, 200))
                   == u"miss")
                ++alpha;
            return alpha;
        };
        QCOMPARE((QList{leastAlpha("pygame-rect"), leastAlpha("pygame-mask"), leastAlpha("scratch"),
                        leastAlpha("gamemaker"), leastAlpha("phaser-arcade"), leastAlpha("godot")}),
                 (QList{0, 128, 1, 1, 0, 26}));
    }

    void aPoseThatTheEngineCannotMakeHasAReason()
    {
        const PosedSprite plain = spriteOf(solidImage(10, 10));
        const QList<std::pair<PosedSprite, const char *>> cases{
            {spriteOf(solidImage(10, 10), {.scale = {1, 2}}), "scaled unevenly"},
            {spriteOf(solidImage(10, 10), {.flipV = true}), "upside down"},
            {spriteOf(solidImage(10, 10), {.angle = 30, .flipH = true}), "mirrored and turned"},
            {spriteOf(solidImage(10, 10), {.scale = {0.25, 0.25}}), "between 50 and"},
            {spriteOf(solidImage(481, 10)), "480 x 360"}};
        for (const auto &[sprite, reason] : cases) {
            QCOMPARE(verdictOf("scratch", plain, sprite), "n/a");
            VERIFY_CONTAINS(resultOf("scratch", sprite, plain).outcome.reason, reason);
        }
        Frame round = plain.frame();
        round.hitboxes = {{"body", "body", Circle{{5, 5}, 5}}};
        QCOMPARE(verdictOf("godot", plain, {"ball", round, 1, {.scale = {1, 2}}}), "n/a");
    }

    void scratchMissesOffItsStage()
    {
        const PosedSprite far = cornerAt(solidImage(10, 10), 241, 0);
        QCOMPARE(verdictOf("scratch", far, far), "miss");
        VERIFY_CONTAINS(resultOf("scratch", far, far).outcome.reason, "only on its stage");
    }

    void aPivotDoesNotMovePygamesPictureOffTheCanvas()
    {
        const PosedSprite standing = spriteOf(solidImage(10, 40), {.pivot = Vec2{5, 40}});
        QCOMPARE(verdictOf("pygame-mask", standing, cornerAt(solidImage(4, 4), 0, 0)), "miss");
        QCOMPARE(verdictOf("pygame-mask", standing, cornerAt(solidImage(4, 4), 0, -43)), "hit");
    }

    void godotGoesByKindsButAGeneratedPolygonMeetsAll()
    {
        const auto withKind = [](const QString &kind) {
            return PosedSprite(
                kind, {.art = Art(solidImage(10, 10)), .hitboxes = {{kind, kind, Box{0, 0, 10, 10}}}}, 1, {});
        };
        QCOMPARE(verdictOf("godot", withKind("hit"), withKind("body")), "miss");
        QCOMPARE(verdictOf("godot", withKind("hit"), withKind("hurt")), "hit");
        QCOMPARE(verdictOf("godot", withKind("hurt"), spriteOf(solidImage(10, 10))), "hit");
    }

    void anOptionIsAWord()
    {
        const QStringList check{"check", ":/samples/ring.png", ":/samples/ring.png", "--set"};
        for (const char *bad : {"gamemaker.mask=round", "gamemaker.mask=2"})
            VERIFY_CONTAINS(runCommand(check + QStringList{bad}).err, "one of: rectangle, rotated-rectangle");
        VERIFY_CONTAINS(runCommand({"methods", "--json"}).out, R"("default": "rectangle")");
    }

    void anInvisibleHitNamesTheFaintSpriteAndTheThresholdThatEndsIt()
    {
        const auto named = [](const char *name, const QStringList &rows, int threshold = 1) {
            return PosedSprite(name, {.art = Art(imageOf(rows))}, threshold, {.pivot = Vec2{}});
        };
        const PosedSprite smoke = named("smoke", {"--#"});
        const PosedSprite arrow = named("arrow", {"##."});
        for (const Pair &pair : {Pair(smoke, arrow), Pair(smoke, arrow).swapped()})
            VERIFY_CONTAINS(
                evaluate(allMethods().front(), pair).outcome.reason,
                "invisible: smoke has an alpha of at most 8 of 255 there. An alpha threshold of 9 ends it.");
        QCOMPARE(verdictOf("exact", named("smoke", {"--#"}, 9), arrow), "miss");
        QVERIFY(!Pair(smoke, named("arrow", {"###"})).invisibleHit());
        VERIFY_CONTAINS(resultOf("exact", smoke, named("fog", {"#.-"})).outcome.reason,
                        "thresholds of 9 and 9");
        VERIFY_CONTAINS(resultOf("scratch", arrow, smoke).outcome.reason, "smoke has an alpha of only 8");
    }

    void theOfferedThresholdsEndEveryInvisibleHit()
    {
        int invisible = 0;
        QVERIFY(holdsForAll(300, [&](Dice &dice) {
            const auto faint = [&] {
                QImage image = solidImage(3, 3);
                for (int index = 0; index < 9; ++index)
                    image.setPixel(index % 3, index / 3, qRgba(0, 0, 0, dice.between(0, 40)));
                return image;
            };
            const PosedSprite a = spriteOf(faint());
            const PosedSprite b = spriteOf(faint(), {.angle = dice.real(0, 360)});
            const Pair pair(a, b);
            const bool isVisible =
                verdictOf("exact", spriteOf(a.image(), a.pose(), 32), spriteOf(b.image(), b.pose(), 32))
                == u"hit";
            RC_ASSERT(pair.invisibleHit().has_value() == (pair.contact().isHit() && !isVisible));
            if (const std::optional<InvisibleHit> &hit = pair.invisibleHit()) {
                ++invisible;
                RC_ASSERT_FALSE(verdictOf("exact", spriteOf(a.image(), a.pose(), hit->alphaA + 1),
                                          spriteOf(b.image(), b.pose(), hit->alphaB + 1))
                                != "miss");
            }
        }));
        QVERIFY(invisible > 50);
    }
};

HITLAB_SUITE(EngineMethodsTest)

} // namespace hitlab::test

#include "engine_methods_test.moc"
