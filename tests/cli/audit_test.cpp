#include "core/edits/track_edits.h"
#include "core/games/audit_report.h"
#include "core/games/game_folder.h"
#include "core/project/project_file.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"
#include <QDir>
#include <QJsonArray>
#include <QPainter>

namespace hitlab::test {

/// What the audit finds, and what it leaves alone.
class AuditTest : public QObject
{
    Q_OBJECT

    struct Step {
        /// How far the arm is drawn to the right of the body, which is 20 x 40.
        int arm = 0;
        std::optional<Box> attack;
        std::optional<Box> hurt = Box{20, 10, 40, 50};
        /// A second attack box.
        std::optional<Box> touch;
        QRect body{20, 10, 20, 40};
        double milliseconds = 100;
        /// A second hurt box.
        std::optional<Box> spare;
    };

    static Asset heroOf(const QList<Step> &steps, const QStringList &animations)
    {
        QList<Frame> frames;
        for (const Step &step : steps) {
            QImage image = solidImage(100, 60, 0);
            QPainter(&image).fillRect(step.body, Qt::red);
            QPainter(&image).fillRect(40, 20, step.arm, 8, Qt::red);
            Frame &frame =
                frames.emplace_back(Frame{QStringLiteral("move_%1").arg(frames.size()), Art(image)});
            frame.givenPivot = Vec2{30, 50};
            for (const auto &[kind, box] : {std::pair("hit", step.attack), {"hurt", step.hurt}}) {
                if (box)
                    frame.hitboxes.append({kind, kind, *box});
            }
            if (step.touch)
                frame.hitboxes.append({"touch", "hit", *step.touch});
            if (step.spare)
                frame.hitboxes.append({"spare", "hurt", *step.spare});
        }
        Asset asset = assetOf("hero", frames);
        for (const QString &name : animations) {
            OwnAnimation &move = asset.work.animations.emplace_back(OwnAnimation{name});
            for (int frame = 0; frame < asset.frameCount(); ++frame)
                move.steps += OwnStep{asset.frameId(frame), steps[frame].milliseconds};
        }
        return asset;
    }

    /// Each finding as its problem and its step.
    static QStringList findingsOf(const QList<Step> &steps, const QString &animation = "move")
    {
        QStringList found;
        for (const Finding &finding : auditAsset(heroOf(steps, {animation}), {}))
            found += problemId(finding.problem) + u' ' + QString::number(finding.step);
        found.sort();
        return found;
    }

private slots:
    void eachFaultIsFoundAndAFairMoveIsNot()
    {
        const Box fist{55, 19, 71, 29};
        const Step punch{30, fist};
        QCOMPARE(findingsOf({{}, {}, punch, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {0, fist}, punch, {}}), QStringList{"early-attack 1"});
        QCOMPARE(findingsOf({{}, punch, {0, fist}, {}}), QStringList{"late-attack 2"});
        QCOMPARE(findingsOf({{}, {0, fist}, punch, {0, fist}, {}}), QStringList{"early-attack 1"});
        QCOMPARE(findingsOf({{}, {}, {50, Box{40, 19, 55, 29}}, {}}), QStringList{"short-attack 2"});
        QCOMPARE(findingsOf({{}, {}, {30, Box{55, 19, 99, 29}}, {}}), QStringList{"long-attack 2"});
        QCOMPARE(findingsOf({{}, {0, {}, {}}, {}, {}}), QStringList{"lost-hurt-box 1"});
        QCOMPARE(findingsOf({{}, {}, {0, {}, Box{60, 10, 80, 50}}, {}}), QStringList{"jumps 2"});
        const Step beside{0, {}, Box{60, 10, 80, 50}};
        QCOMPARE(findingsOf({beside, beside}), QStringList{"off-art 0"});
    }

    void whatDesignersDoOnPurposeIsLeftAlone()
    {
        const Step forgiving{0, {}, Box{24, 16, 36, 48}};
        QCOMPARE(findingsOf({forgiving, forgiving, forgiving, forgiving}), QStringList());
        const Step spiky{0, Box{55, 19, 71, 29}};
        QCOMPARE(findingsOf({spiky, spiky, {30, spiky.attack}, spiky}), QStringList());
        const Step stomped{0, {}, Box{24, 8, 36, 16}};
        QCOMPARE(findingsOf({stomped, stomped}), QStringList());
        const Step brawler{0, {}, Box{16, 44, 44, 54}};
        QCOMPARE(findingsOf({brawler, brawler}), QStringList());
        const Step drill{0, Box{18, 8, 42, 52}, Box{28, 28, 32, 32}};
        QCOMPARE(findingsOf({drill, drill}), QStringList());
        // The arm is drawn to the right, and a script flips it for this box on the left.
        QCOMPARE(findingsOf({{}, {55, Box{-5, 19, 15, 29}}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {55, Box{-5, 39, 15, 49}}, {}}).size(), 1);
        const Step hop{.body = {60, 10, 20, 40}};
        QCOMPARE(findingsOf({{}, hop, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {5, Box{-30, 40, 95, 50}}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {0, {}, {}}, {}}, "5120"), QStringList());
        const Step leaning{30, Box{38, 40, 48, 50}, Box{20, 10, 70, 50}};
        QCOMPARE(findingsOf({{}, leaning, {}}), QStringList());
        const Step kneeWithArmOut{30, Box{32, 40, 44, 50}};
        QCOMPARE(findingsOf({{}, kneeWithArmOut, {}}), QStringList());
    }

    void aGapInTheHurtBoxesMayBeMeant()
    {
        const Step lost{.hurt = {}};
        QCOMPARE(findingsOf({{}, lost, lost, {}}), QStringList{"lost-hurt-box 1"});
        QCOMPARE(findingsOf({{}, {.hurt = {}, .milliseconds = 33}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {.hurt = {}, .milliseconds = 50}, {}}), QStringList{"lost-hurt-box 1"});
        QCOMPARE(findingsOf({{}, lost, lost}), QStringList());
        QCOMPARE(findingsOf({{}, {.hurt = {}, .milliseconds = 600}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {.hurt = {}, .body = {}}, {}}), QStringList());
        const Box whole{20, 10, 40, 50};
        QCOMPARE(findingsOf({{}, {5, whole, {}}, {}}), QStringList());
        QCOMPARE(findingsOf({{0, whole}, {5, whole, {}}, {0, whole}}), QStringList{"lost-hurt-box 1"});
        const Step punch{30, Box{55, 19, 71, 29}, {}};
        QCOMPARE(findingsOf({{}, punch, {}}), QStringList{"lost-hurt-box 1"});
        QCOMPARE(findingsOf({{}, punch, {}}, "1000"), QStringList());
        QCOMPARE(auditAsset(heroOf({{}, lost, {}}, {"light", "heavy"}), {}).size(), 1);
    }

    void hurtBoxesThatShrinkToALimbAreLost()
    {
        QCOMPARE(findingsOf({{}, {30, {}, Box{50, 20, 70, 28}}, {}}), QStringList{"lost-hurt-box 1"});
        QCOMPARE(findingsOf({{}, {0, {}, Box{20, 10, 40, 36}}, {}}), QStringList());
    }

    void aHurtBoxMaySurroundItsArtOrGuardOnlyItsFeet()
    {
        const Step watching{.hurt = Box{-20, -20, 80, 80}};
        QCOMPARE(findingsOf({watching, watching}), QStringList());
        const Step lopsided{.hurt = Box{20, -20, 120, 80}};
        QCOMPARE(findingsOf({lopsided, lopsided}), QStringList{"off-art 0"});

        for (const auto &[hurt, count] : {std::pair(Box{24, 46, 36, 55}, 0), {Box{35, 22, 51, 32}, 1}}) {
            Asset hero = heroOf({{}, {.hurt = hurt}}, {"idle", "roll"});
            hero.work.animations[0].steps.resize(1);
            hero.work.animations[1].steps.removeFirst();
            QCOMPARE(auditAsset(hero, {}).size(), count);
        }
    }

    void aSmearOrTheNextBlowOfAComboIsNotTheSwing()
    {
        const Box fist{40, 19, 56, 29};
        QCOMPARE(findingsOf({{}, {45, fist}, {16, fist}, {}}), QStringList{"short-attack 1"});
        QCOMPARE(findingsOf({{}, {.arm = 45, .attack = fist, .milliseconds = 33}, {16, fist}, {}}),
                 QStringList());
        const Box wide{40, 10, 66, 50};
        QCOMPARE(findingsOf({{}, {14, wide}, {}, {26, wide}, {}}), QStringList());
    }

    void aMoveToTheLeftWithTheRightsPicturesIsFlippedByAScript()
    {
        Asset hero = heroOf({{}, {30, Box{55, 19, 71, 29}}, {}, {30, Box{-40, 39, 15, 49}}},
                            {"jab_right", "jab_left"});
        hero.work.animations[0].steps.resize(2);
        hero.work.animations[1].steps.remove(0, 2);
        QCOMPARE(auditAsset(hero, {}).size(), 0);
        hero.work.animations[1].name = "jab_low";
        QCOMPARE(auditAsset(hero, {}).size(), 1);
        const Step tiny{0, {}, Box{27, 26, 33, 34}};
        QCOMPARE(auditAsset(heroOf({tiny}, {"idle_left", "idle_right"}), {}).size(), 1);
    }

    void aLongAttackThatStartsOnTheBodyCanBeEarly()
    {
        const Box tongue{26, 20, 80, 28};
        QCOMPARE(findingsOf({{}, {0, tongue}, {40, tongue}, {}}), QStringList{"early-attack 1"});
    }

    void aBoxThatLiesPartlyOnTheBodyIsTimedByItsFarEnd()
    {
        const Box leg{30, 20, 70, 28};
        const Step knee{12, leg};
        QCOMPARE(findingsOf({{}, knee, {30, leg}, {}}), QStringList{"early-attack 1"});
        QCOMPARE(findingsOf({{}, {30, leg}, knee, knee, {}}), QStringList{"late-attack 3"});
        QCOMPARE(findingsOf({{}, {.arm = 12, .attack = leg, .milliseconds = 67}, {30, leg}, {}}),
                 QStringList());
        QCOMPARE(findingsOf({{}, {26, leg}, {30, leg}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {21, leg}, knee, {30, leg}, {}}), QStringList{"early-attack 2"});
        QCOMPARE(auditAsset(heroOf({{}, knee, {30, leg}, {}}, {"kick"}), {}).value(0).pixels, 18);
    }

    void aBoxThatFollowsTheWeaponOrSurroundsTheCharacterIsNotEarly()
    {
        QCOMPARE(findingsOf({{}, {8, Box{36, 0, 60, 28}}, {30, Box{45, 19, 71, 29}}, {}}), QStringList());
        const Step ready{0, Box{0, 10, 60, 50}};
        const Step spin{.attack = ready.attack, .body = {0, 10, 60, 40}};
        QCOMPARE(findingsOf({{}, ready, spin, {}}), QStringList());
        QCOMPARE(findingsOf({{}, ready, ready, spin, {}}), QStringList{"early-attack 1"});
    }

    void aSwingWhoseBoxStaysOnTheBodyIsShort()
    {
        const Box chest{24, 19, 38, 29};
        QCOMPARE(findingsOf({{}, {30, chest, Box{20, 10, 70, 50}}, {}}), QStringList{"short-attack 1"});
        const Step flat{.attack = chest, .hurt = Box{0, 18, 62, 30}, .body = {0, 18, 62, 12}};
        QCOMPARE(findingsOf({{}, flat, {}}), QStringList());
        const Step splash{
            .attack = Box{20, 20, 50, 30}, .hurt = Box{20, 18, 80, 30}, .body = {20, 18, 60, 12}};
        QCOMPARE(findingsOf({{}, splash, {}}), QStringList());
        const Step hip{30, Box{18, 19, 30, 29}, Box{20, 10, 70, 50}};
        QCOMPARE(findingsOf({{}, hip, {}}), QStringList());
    }

    void aFirstBoxThatGrowsIsTheWeaponAlthoughItIsAlwaysOn()
    {
        const Step ready{5, Box{30, 19, 45, 29}};
        const Step punch{30, Box{30, 19, 71, 29}, ready.hurt, Box{24, 12, 38, 28}};
        QCOMPARE(findingsOf({ready, punch, ready}, "200"), QStringList());
    }

    void aBoxThatIsOnAtRestIsNoAttackWhereItReturns()
    {
        const Box aura{20, 10, 40, 50};
        Asset hero = heroOf({{0, aura}, {}, {30, aura}}, {"idle", "cast"});
        hero.work.animations[0].steps.resize(1);
        hero.work.animations[1].steps.removeFirst();
        QCOMPARE(auditAsset(hero, {}).size(), 0);
    }

    void aHurtBoxMayBeShrunkOrStretchedButNotShifted()
    {
        const auto findingsWith = [](const Box &hurt, const char *animation) {
            return findingsOf({{.hurt = hurt}, {.hurt = hurt}}, animation);
        };
        QCOMPARE(findingsWith({35, 10, 55, 50}, "walk"), QStringList{"off-art 0"});
        QCOMPARE(findingsWith({5, 10, 25, 50}, "20"), QStringList{"off-art 0"});
        QCOMPARE(findingsWith({25, 10, 45, 50}, "walk"), QStringList());
        QCOMPARE(findingsWith({20, 10, 55, 50}, "walk"), QStringList());
        QCOMPARE(findingsWith({35, 10, 55, 50}, "dash"), QStringList());

        const Step swapped{.arm = 16, .hurt = Box{41, 10, 67, 38}, .touch = Box{20, 10, 40, 50}};
        QCOMPARE(findingsOf({swapped, swapped}, "idle"), QStringList());
        QCOMPARE(findingsOf({{16, {}, swapped.hurt}, {16, {}, swapped.hurt}}, "idle"),
                 QStringList{"off-art 0"});
    }

    void aLimbsHurtBoxMayStayOutAfterItsAttack()
    {
        const Box fist{55, 19, 71, 29};
        const Step open{.spare = fist};
        QCOMPARE(findingsOf({{}, {30, fist}, open, {}}), QStringList());
        QCOMPARE(findingsOf({{}, open, {30, fist}, {}}), QStringList{"off-art 1"});
    }

    void aKickJustAboveItsBoxIsNotEarly()
    {
        const Box low{30, 29, 70, 36};
        QCOMPARE(findingsOf({{}, {30, low}, {.body = {20, 10, 50, 40}}, {}}), QStringList());
    }

    void aBodyIsJudgedOnThePoseAtRest()
    {
        const auto countWith = [](const QStringList &names) {
            Asset hero = heroOf({{.hurt = {}, .body = {50, 40, 40, 10}}, {.hurt = {}}}, names);
            hero.work.animations[0].steps.resize(1);
            hero.work.animations[1].steps.removeFirst();
            for (const int frame : {0, 1})
                addHitbox(hero, frame, "body", Box{20, 10, 40, 50});
            return auditAsset(hero, {}).size();
        };
        QCOMPARE(countWith({"idle", "walk"}), 1);
        QCOMPARE(countWith({"idle_2", "Idle"}), 0);
        QCOMPARE(countWith({"activate", "walk"}), 0);
    }

    void aBodyMayHoverOrTipAnArrowOrLetThePlayerTalk()
    {
        const auto countWith = [](const QRect &art, const Box &body, const QString &name = "enemy") {
            Asset asset = heroOf({{.hurt = {}, .body = art}}, {"idle"});
            asset.name = name;
            addHitbox(asset, 0, "body", body);
            return auditAsset(asset, {}).size();
        };
        const QRect ghost(20, 0, 20, 40);
        QCOMPARE(countWith(ghost, {14, 40, 30, 56}), 0);
        QCOMPARE(countWith(ghost, {14, 40, 30, 80}), 1);
        QCOMPARE(countWith({10, 29, 60, 2}, {58, 23, 72, 37}), 0);
        QCOMPARE(countWith(ghost, {20, 0, 70, 40}), 1);
        QCOMPARE(countWith(ghost, {20, 0, 70, 40}, "spr_npc1"), 0);
    }

    void anAuthorsHabitIsListedAFewTimesAtMost()
    {
        QList<Step> steps;
        QStringList names;
        for (int move = 0; move < 6; ++move) {
            steps << Step() << Step{.arm = move + 1, .hurt = {}, .milliseconds = 100.0 + move}
                  << Step{30, Box{55, 19, 92.0 + move, 29}};
            names += QString::number(200 + move);
        }
        Asset hero = heroOf(steps, names);
        for (int move = 0; move < 6; ++move)
            hero.work.animations[move].steps = hero.work.animations[move].steps.mid(qsizetype{3} * move, 3);
        const QList<Finding> findings = auditAsset(hero, {});
        QCOMPARE(std::ranges::count(findings, Problem::LongAttack, &Finding::problem), 1);
        QCOMPARE(std::ranges::count(findings, Problem::LostHurtBox, &Finding::problem), 3);
    }

    void stancesOffTheArtAndCopiedMovesAreListedOnce()
    {
        const auto countFor = [](const QList<Step> &one, const QList<Step> &other, const QStringList &names) {
            Asset hero = heroOf(one + other, names);
            hero.work.animations[0].steps.resize(one.size());
            hero.work.animations[1].steps.remove(0, one.size());
            return auditAsset(hero, {}).size();
        };
        const Step beside{0, {}, Box{60, 10, 80, 50}};
        const Step above{2, {}, Box{20, -40, 40, 0}};
        QCOMPARE(countFor({beside}, {above}, {"20", "41"}), 1);
        QCOMPARE(countFor({beside}, {above}, {"20", "100"}), 2);
        QCOMPARE(countFor({{}, {0, {}, {}}, {}}, {{}, {2, {}, {}}, {}}, {"200", "210"}), 1);
        QCOMPARE(countFor({{}, {0, {}, {}}, {}}, {{}, {}, {2, {}, {}}, {}}, {"200", "210"}), 2);
        const Step lost{2, {}, {}};
        QCOMPARE(countFor({{}, {0, {}, {}}, {}}, {{}, lost, lost, {}}, {"20", "21"}), 1);
    }

    void aBoxThatIsOffTheArtForTwoTicksIsLeftAlone()
    {
        const Step brief{.hurt = Box{60, 10, 80, 50}, .milliseconds = 33};
        QCOMPARE(findingsOf({brief, {}, {}, {.hurt = Box{21, 10, 41, 50}}}), QStringList());
        QCOMPARE(findingsOf({brief, brief, {}, {}}), QStringList{"off-art 0"});
        // A guard is raised once, and then held.
        QCOMPARE(findingsOf({brief}, "120"), QStringList());
        QCOMPARE(findingsOf({brief}, "130"), QStringList{"off-art 0"});
    }

    void aHurtBoxNamedAfterAnAttackMayLieBesideTheArt()
    {
        for (const auto &[name, count] : {std::pair("AttackHurtBox", 0), {"HeadHurtBox", 1}}) {
            Frame frame{"hero", Art(solidImage(20, 40))};
            frame.hitboxes += Hitbox{name, "hurt", Box{40, 0, 60, 40}};
            QCOMPARE(auditAsset(assetOf("hero", {frame}), {}).size(), count);
        }
    }

    void aPlainMoveKeepsItsHurtBoxesToTheEnd()
    {
        const Step lost{.hurt = {}};
        for (const char *plain : {"0", "21", "130", "Walk"}) {
            QCOMPARE(findingsOf({{}, lost, lost, lost}, plain), QStringList{"lost-hurt-box 1"});
            QCOMPARE(findingsOf({{}, {.hurt = {}, .milliseconds = 750}, {}}, plain),
                     QStringList{"lost-hurt-box 1"});
        }
        for (const char *dodge : {"2", "105", "700", "1200", "roll", "shrunk"})
            QCOMPARE(findingsOf({{}, lost, lost, lost}, dodge), QStringList());
        const Step punch{30, Box{55, 19, 71, 29}};
        QCOMPARE(findingsOf({{}, punch, lost, lost}, "400"), QStringList{"lost-hurt-box 2"});
        QCOMPARE(findingsOf({{}, lost, lost, lost, punch}, "400"), QStringList());
        QCOMPARE(findingsOf({{}, {.hurt = Box{28, 80, 30, 82}}, {}}, "400"), QStringList());
        QCOMPARE(
            auditAsset(heroOf({{}, lost, lost}, {"0"}), {}).value(0).reason,
            "Frames without a hurt box: 2 of 3. Attacks pass through the character for at least 200 ms.");

        // A jump needs a hurt box. A move without any is the end of a combo.
        for (const auto &[action, count] : {std::pair("41", 1), {"250", 0}}) {
            Asset hero = heroOf({{}, lost, lost, lost, lost}, {"0", action});
            hero.work.animations[0].steps.resize(1);
            hero.work.animations[1].steps.removeFirst();
            QCOMPARE(auditAsset(hero, {}).size(), count);
        }
    }

    void aBoxThatMissesItsSwingShouldBeMoved()
    {
        const Box fist{55, 19, 71, 29};
        const auto reasonFor = [](const QList<Step> &steps) {
            return auditAsset(heroOf(steps, {"jab"}), {}).value(0).reason;
        };
        VERIFY_CONTAINS(reasonFor({{}, {0, fist}, {30}, {}}), "Move it to frame 3");
        QVERIFY(reasonFor({{}, {0, fist}, {30, fist}, {}}).endsWith("past the art here."));
    }

    void aLimbsHurtBoxThatComesAndGoesIsNoJump()
    {
        const Step reaching{.arm = 55, .spare = Box{40, 20, 95, 28}};
        QCOMPARE(findingsOf({reaching, {55}, reaching}), QStringList());
    }

    void anAttackMayBePaddedOrCoverTheArcJustSwept()
    {
        QCOMPARE(findingsOf({{}, {30, Box{55, 19, 82, 29}}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {30, Box{55, 19, 90, 29}}, {}}), QStringList{"long-attack 1"});
        const Step wide{20, Box{42, 19, 80, 29}};
        QCOMPARE(findingsOf({{}, {5}, wide, {}}), QStringList{"long-attack 2"});
        QCOMPARE(findingsOf({{}, {35}, wide, {}}), QStringList());
    }

    void aBoxParkedOutOfReachIsLeftAlone()
    {
        QCOMPARE(findingsOf({{}, {.spare = Box{20, 300, 40, 340}}}), QStringList());
        QCOMPARE(findingsOf({{}, {5, Box{28, 100, 30, 102}}, {}}), QStringList());
        const Step far{.hurt = Box{20, 300, 40, 340}};
        QCOMPARE(findingsOf({far, far}), QStringList{"off-art 0"});
    }

    void anAttackMayFollowThroughForOneFrame()
    {
        const Box wide{42, 10, 72, 36};
        QCOMPARE(findingsOf({{}, {30, wide}, {10, wide}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {30, wide}, {10, wide}, {10, wide}, {}}), QStringList{"late-attack 3"});
    }

    void aBoxThatHurtsOnTouchDoesNotHideAMistimedAttack()
    {
        const Box fist{55, 19, 71, 29};
        QList<Step> steps{{}, {0, fist}, {30, fist}, {}};
        for (Step &step : steps)
            step.touch = step.hurt;
        QCOMPARE(findingsOf(steps), QStringList{"early-attack 1"});
    }

    void aBoxThatIsOnForAWholeAttackIsTimedUnlessItIsAlsoOnAtRest()
    {
        const Box fist{55, 19, 71, 29};
        for (const bool isOnAtRest : {false, true}) {
            Asset hero = heroOf({{0, isOnAtRest ? std::optional(fist) : std::nullopt}, {0, fist}, {30, fist}},
                                {"idle", "attack"});
            hero.work.animations[0].steps.resize(1);
            hero.work.animations[1].steps.removeFirst();
            QCOMPARE(auditAsset(hero, {}).size(), isOnAtRest ? 0 : 1);
        }
    }

    void onlyThePlayerAndSceneryMayHaveATinyHurtBox()
    {
        const Step tiny{0, {}, Box{27, 26, 33, 34}};
        Asset hero = heroOf({tiny, tiny}, {"idle"});
        QCOMPARE(auditAsset(hero, {}).size(), 1);
        for (const auto &[name, count] : {std::pair("Player", 0), {"pine_tree", 0}, {"street_thug", 1}}) {
            hero.name = name;
            QCOMPARE(auditAsset(hero, {}).size(), count);
        }
    }

    void aSceneThatTheGameNeverLoadsIsOnlyNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isUsed");
        QTest::newRow("another scene") << "main.gd" << QByteArray("load('res://foes/wolf.tscn')") << false;
        QTest::newRow("by path") << "main.gd" << QByteArray("load('res://foes/Boxer.tscn')") << true;
        QTest::newRow("a group") << "main.gd" << QByteArray("add_to_group('foes')") << false;
        QTest::newRow("after an empty string")
            << "main.gd" << QByteArray("['', 'res://foes/boxer.tscn']") << true;
        QTest::newRow("in a built-in script")
            << "main.tres" << QByteArray("source = \"load(\\\"res://foes/boxer.tscn\\\")\"") << true;
        QTest::newRow("by a folder setting") << "main.tres" << QByteArray("folder = \"res://foes\"") << true;
        QTest::newRow("by uid") << "main.tres" << QByteArray("[ext_resource uid=\"uid://b1\"]") << true;
        QTest::newRow("by name") << "Main.cs" << QByteArray(R"(Spawn("boxer"); Load(name + ".tscn");)")
                                 << true;
        QTest::newRow("a name that makes no path") << "main.gd" << QByteArray("say('boxer')") << false;
        QTest::newRow("in a comment")
            << "main.gd" << QByteArray("\t# load('res://foes/boxer.tscn')") << false;
        QTest::newRow("by folder") << "main.gd" << QByteArray("load('res://foes/' + pick())") << true;
        QTest::newRow("by pattern") << "main.gd" << QByteArray("load('res://foes/%s.tscn' % foe)") << true;
        QTest::newRow("no main scene") << "project.godot" << QByteArray("config_version=5") << true;
    }

    void aSceneThatTheGameNeverLoadsIsOnlyNamed()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isUsed);
        const Scratch scratch;
        scratch.write("project.godot", QByteArray("config_version=5\nrun/main_scene=\"res://main.tscn\""));
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const QString scene =
            scratch.write("foes/boxer.tscn", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn")
                                                 .replace("format=3", "format=3 uid=\"uid://b1\""));
        scratch.write(file, text);
        const AuditReport report = auditAll({.files = {scene}});
        QCOMPARE(report.findings.size(), isUsed ? 1 : 0);
        QCOMPARE(report.unread.filter("never loads").size(), isUsed ? 0 : 1);
        QCOMPARE(runCommand({"audit", scene, "--json"}).json()["findings"].toArray().size(), 1);
    }

    void anAttackThatCannotBeJudgedDoesNotHideTheNext()
    {
        const Box fist{55, 19, 71, 29};
        const Step unseen{.attack = fist, .body = {}};
        QCOMPARE(findingsOf({{}, unseen, {}, {0, fist}, {30, fist}, {}}), QStringList{"early-attack 3"});
    }

    void anAttackFarTallerThanItsSwingIsFound()
    {
        QCOMPARE(findingsOf({{}, {30, Box{55, -15, 71, 29}}, {}}), QStringList{"long-attack 1"});
        QCOMPARE(findingsOf({{}, {30, Box{55, 0, 71, 29}}, {}}), QStringList());
    }

    void whatThePicturesCannotShowIsLeftAlone()
    {
        const Box fist{55, 19, 71, 29};
        QCOMPARE(findingsOf({{}, {0, fist}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {0, fist}, {30, fist}, {}}, "death"), QStringList());
        for (const double milliseconds : {7, 50})
            QCOMPARE(
                findingsOf({{}, {.attack = fist, .milliseconds = milliseconds}, {30, fist}, {30, fist}, {}}),
                QStringList());
        const Step unseenPunch{0, fist, Box{60, 10, 80, 50}};
        QCOMPARE(findingsOf({{}, unseenPunch, unseenPunch}), QStringList());
        const Step blank{.hurt = {}, .body = {}};
        QCOMPARE(findingsOf({blank, {}, {30, fist}, {}}), QStringList());
        const Step fading{.body = {20, 10, 4, 4}};
        QCOMPARE(findingsOf({{}, {}, fading}), QStringList());
        const Step spark{.hurt = {}, .body = {10, 28, 4, 4}};
        const Step fireball{.attack = Box{40, 20, 60, 40}, .hurt = {}, .body = {20, 0, 60, 60}};
        QCOMPARE(findingsOf({spark, fireball}), QStringList());
    }

    void aMistakeThatAnimationsShareIsListedOnce()
    {
        const Box fist{55, 19, 71, 29};
        const QList<Finding> findings =
            auditAsset(heroOf({{}, {0, fist}, {30, fist}, {}}, {"move", "jab", "cross"}), {});
        QCOMPARE(findings.size(), 1);
        QVERIFY(findings.first().reason.endsWith("is in: jab, cross"));
    }

    void aTilesShapeIsReportedOnlyIfItFloatsBesideTheArt()
    {
        const Scratch scratch;
        QImage tile = solidImage(32, 32, 0);
        QPainter(&tile).fillRect(0, 0, 8, 32, Qt::red);
        scratch.write("shore.png", tile);
        for (const auto &[width, count] : {std::pair(8, 1), {16, 0}}) {
            const QString path = scratch.write(
                "shore.tsx", QStringLiteral("<tileset tilewidth='32' tileheight='32'><image "
                                            "source='shore.png'/><tile id='0'><objectgroup><object x='16' "
                                            "y='4' width='%1' height='8'/></objectgroup></tile></tileset>")
                                 .arg(width)
                                 .toUtf8());
            QCOMPARE(auditAll({.files = {path}}).findings.size(), count);
        }
    }

    void pixelsTooFaintToSeeAreFound()
    {
        const Scratch scratch;
        QImage image = solidImage(60, 60, 2);
        QPainter(&image).fillRect(20, 20, 20, 20, Qt::red);
        const QJsonValue finding =
            runCommand({"audit", scratch.write("glow.png", image), "--json"}).json()["findings"][0];
        QCOMPARE(finding["problem"], "faint-mask");
        QCOMPARE(finding["pixels"], 20);

        image.fill(qRgba(255, 0, 0, 2));
        QPainter(&image).fillRect(10, 10, 40, 40, QColor(255, 0, 0, 60));
        QCOMPARE(auditAll({.files = {scratch.write("glow.png", image)}}).findings.size(), 0);
    }

    void theSampleGameHasOneFaultWhichCanBeIntended()
    {
        const QString scene = HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn";
        const QJsonObject report =
            runCommand({"audit", HITLAB_SOURCE_DIR "/resources/samples", "--json"}).json();
        QCOMPARE(report["sprites"], 1);
        QCOMPARE(report["findings"].toArray().size(), 1);
        const QJsonValue finding = report["findings"][0];
        QCOMPARE(finding["file"], scene);
        QCOMPARE(finding["animation"], "kick");
        QCOMPARE(finding["step"], 1);
        QCOMPARE(finding["hitbox"], "Foot");
        QCOMPARE(finding["problem"], "early-attack");

        const Scratch scratch;
        Scene project = projectOf(scene);
        project.project.intendedFindings += auditAsset(project.project.assets[0], {}).first().key();
        VERIFY_OK(saveProject(project, scratch.path("p.hitlab")));
        QCOMPARE(runCommand({"audit", scratch.path("p.hitlab"), "--json"}).json()["findings"],
                 QJsonValue(QJsonArray()));
    }

    void aHurtBoxDoesNotHideAHitBoxOfItsShape()
    {
        const Box limb{55, 19, 99, 29};
        Project project;
        project.addAsset(heroOf({{}, {.arm = 30, .attack = limb, .spare = limb}, {}}, {"move"}));
        const QImage picture =
            auditAll({.project = project, .wantsPictures = true}).findings.value(0).picture;
        const QColor hit(project.kinds.colorOf("hit"));
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QColor color = picture.pixelColor(x, y);
                count +=
                    std::abs(color.red() - hit.red()) + std::abs(color.green() - hit.green()) < 60 ? 1 : 0;
            }
        }
        QVERIFY2(count > 50, qPrintable(QString::number(count)));
    }

    void namesStayTextInThePage()
    {
        const Scratch scratch;
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const QString scene =
            scratch.write("a&b.tscn", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn")
                                          .replace("Foot", "<script>%4")
                                          .replace("\"kick\"", "\"<i>\\\"kick\""));
        QCOMPARE(runCommand({"audit", scene, "--html", scratch.path("page.html")}).exitCode, 0);
        const QString page = QString::fromUtf8(contentsOf(scratch.path("page.html")));
        for (const char *text :
             {"a&amp;b.tscn", "&lt;script&gt;%4", "&lt;i&gt;&quot;kick", "src=\"data:image/png;base64,iVBOR"})
            VERIFY_CONTAINS(page, text);
        QVERIFY(!page.contains(u"<script") && !page.contains(u"<i>"));
        VERIFY_CONTAINS(page, QColor(KindTable().colorOf("hit")).name() + "\">&#9632;</span> hit");
        AuditReport report{.unread = {"/<u>/<b>.tscn: unread"}};
        report.kinds.add("<s>");
        for (const char *text :
             {"<p>&lt;b&gt;.tscn: unread</p>", "mistakes in &lt;u&gt;</h1>", "</span> &lt;s&gt;"})
            VERIFY_CONTAINS(QString::fromUtf8(auditPage(report, "/<u>")), text);
    }

    void aSceneWhosePictureIsMissingIsNamed()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        const auto unread = [&] { return auditAll({.files = {folder + "/hero.tscn"}}).unread.join(u'\n'); };
        QCOMPARE(unread(), "");
        for (const QFileInfo &picture : QDir(folder).entryInfoList({"*.png"}))
            QVERIFY(QFile::remove(picture.filePath()));
        VERIFY_CONTAINS(unread(), "hero.tscn: its picture");
    }

    void theWeaponOfAnAttackWithoutAHitBoxNeedsNoHurtBox()
    {
        const Step swing{60, {}, Box{20, 10, 30, 25}};
        QCOMPARE(findingsOf({swing, swing}), QStringList{"uncovered 0"});
        QCOMPARE(findingsOf({swing, swing}, "air_attack"), QStringList());
    }

    void aBodyMayLieAtTheFeetOrTheShadowAndIsReportedInItsOwnScene()
    {
        const Scratch scratch;
        scratch.write("bat.png", solidImage(16, 16));
        const QByteArray bat = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="bat.png" id="t"]
[sub_resource type="CircleShape2D" id="c"]
radius = 4.0
[node name="Bat" type="CharacterBody2D"]
[node name="Feet" type="CollisionShape2D" parent="."]
shape = SubResource("c")
[node name="Sprite" type="Sprite2D" parent="."]
position = Vector2(0, -20)
texture = ExtResource("t")
)";
        QCOMPARE(auditAll({.files = {scratch.write("bat.tscn", bat)}}).findings.size(), 1);
        const QByteArray shadow =
            "[node name=\"Shadow\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"t\")\n";
        QCOMPARE(auditAll({.files = {scratch.write("bat.tscn", QByteArray(bat + shadow))}}).findings.size(),
                 0);

        const QByteArray hurtBox = R"([node name="Hurtbox" type="Area2D" parent="Sprite"]
[node name="Shape" type="CollisionShape2D" parent="Sprite/Hurtbox"]
scale = Vector2(2, 2)
shape = SubResource("c")
)";
        QCOMPARE(auditAll({.files = {scratch.write("bat.tscn", QByteArray(bat + hurtBox))}}).findings.size(),
                 0);
        const QByteArray base = QByteArray(bat).replace(
            "[node name=\"Sprite\"",
            "[node name=\"Body\" type=\"Sprite2D\" parent=\".\"]\n[node name=\"Sprite\"");
        QCOMPARE(auditAll({.files = {scratch.write("bat.tscn", base)}}).findings.size(), 0);

        const QByteArray post =
            QByteArray(bat).replace("radius = 4.0", "size = Vector2(8, 60)").replace("Circle", "Rectangle");
        QCOMPARE(auditAll({.files = {scratch.write("post.tscn", QByteArray(post).replace("-20", "22"))}})
                     .findings.size(),
                 0);
        QCOMPARE(auditAll({.files = {scratch.write("post.tscn", QByteArray(post).replace("-20", "10"))}})
                     .findings.size(),
                 1);
        for (const char *height : {"-9", "0"}) {
            const QByteArray walker =
                QByteArray(bat).replace("-20", height).replace("4.0", height[0] == '0' ? "14.0" : "6.0");
            QCOMPARE(auditAll({.files = {scratch.write("bat.tscn", walker)}}).findings.size(), 0);
        }
        scratch.write("glow.png", solidImage(60, 60, 2));
        const QByteArray lamp =
            QByteArray(bat).replace("shape = ", "name = ")
            + "[node name=\"Beam\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"g\")\n";
        QCOMPARE(auditAll({.files = {scratch.write(
                               "lamp.tscn",
                               QByteArray(lamp).replace(
                                   "[sub_",
                                   "[ext_resource type=\"Texture2D\" path=\"glow.png\" id=\"g\"]\n[sub_"))}})
                     .findings.size(),
                 0);
        const QString cave = scratch.write("cave.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="PackedScene" path="bat.tscn" id="b"]
[node name="Cave" type="Node2D"]
[node name="Bat" parent="." instance=ExtResource("b")]
position = Vector2(50, 0)
scale = Vector2(2, 2)
)"));
        const QList<Finding> once = auditAll({.files = {cave, scratch.write("bat.tscn", bat)}}).findings;
        QCOMPARE(once.size(), 1);
        QVERIFY(once.first().file.endsWith("bat.tscn"));
        const QString above = scratch.write("above.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="PackedScene" path="bat.tscn" id="b"]
[node name="Bat" instance=ExtResource("b")]
[node name="Feet" parent="." index="0"]
position = Vector2(0, -40)
)"));
        QCOMPARE(auditAll({.files = {above, scratch.path("bat.tscn")}}).findings.size(), 2);

        const AuditReport switched =
            auditAll({.files = {scratch.write(
                          "bat.tscn", QByteArray(bat).replace("shape = ", "disabled = true\nshape = "))}});
        VERIFY_CONTAINS(switched.unread.join(u'\n'), "were not checked: Feet");
    }

    void aPropMayHaveTheBoxOfAWholeTile()
    {
        const Scratch scratch;
        scratch.write("door.png", solidImage(8, 16));
        const QByteArray door = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="door.png" id="t"]
[sub_resource type="RectangleShape2D" id="r"]
size = Vector2(18, 16)
[node name="Door" type="StaticBody2D"]
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("r")
[node name="Sprite" type="Sprite2D" parent="."]
position = Vector2(-5, 0)
texture = ExtResource("t")
)";
        QCOMPARE(auditAll({.files = {scratch.write("door.tscn", door)}}).findings.size(), 0);
        const QByteArray walker = QByteArray(door).replace("Static", "Character");
        QCOMPARE(auditAll({.files = {scratch.write("door.tscn", walker)}}).findings.size(), 1);
    }

    void aGameMakerMaskCountsOnlyIfAnObjectUsesIt()
    {
        const Scratch scratch;
        const auto addSprite = [&](const QString &name, int left, int right) {
            scratch.write("sprites/" + name + "/page.png", solidImage(16, 16));
            scratch.write(
                "sprites/" + name + u'/' + name + ".yy",
                QStringLiteral(
                    R"({"resourceType": "GMSprite", "id": "id-of-%3", "bboxMode": 2, "bbox_left": %1, "bbox_right": %2,
                              "bbox_top": 0, "bbox_bottom": 15, "width": 16, "height": 16, "frames": [{"name": "page"},],})")
                    .arg(left)
                    .arg(right)
                    .arg(name)
                    .toUtf8());
        };
        for (const char *name : {"idle", "jump", "mask", "rat", "dash", "pip", "sign", "thorn"})
            addSprite(name, 20, 35);
        addSprite("talker", -20, 35);
        for (const char *name : {"spr_ui_play", "spr_coin", "draft", "wave", "roll", "lamp"})
            addSprite(name, 20, 35);
        scratch.write("scripts/states/states.gml", QByteArray("function on_foot() { state = rolling; }"));
        scratch.write("scripts/rolling/rolling.gml", QByteArray("sprite_index = roll;"));
        scratch.write("scripts/spawn/spawn.gml", QByteArray("spawn(wave, spr_coin, spr_ui_play);"));
        scratch.write("objects/hero/hero.yy",
                      QByteArray(R"({"spriteId": {"name": "idle",}, "spriteMaskId": {"name": "mask"},
            "eventList": [{"collisionObjectId": {"name": "animal"}}]})"));
        scratch.write("objects/hero/Step_0.gml", QByteArray("sprite_index = choose(jump, rat); on_foot();"));
        scratch.write("objects/pet/pet.yy",
                      QByteArray(R"({"spriteId": {"name": "rat"}, "parentObjectId": {"name": "animal"}})"));
        scratch.write("objects/animal/animal.yy", QByteArray("{}"));
        scratch.write("objects/menu/menu.yy", QByteArray(R"({"spriteId": {"name": "sign"}})"));
        scratch.write("objects/old/old.yy",
                      QByteArray(R"({"spriteId": "id-of-thorn", "maskSpriteId": "00000000-0000"})"));
        scratch.write("scripts/hurt/hurt.gml", QByteArray("if (place_meeting(x, y, old)) hp -= 1;"));
        addSprite("boulder", 20, 35);
        scratch.write(
            "objects/rock/rock.yy",
            QByteArray(R"({"spriteId": {"name": "boulder"}, "solid": true, "physicsObject": true})"));
        scratch.write("objects/pet/Draw_0.gml",
                      QByteArray("draw_sprite_ext(pip, 0, x, y); light = new Light(lamp);"));
        scratch.write("objects/foe/foe.yy",
                      QByteArray(R"({"spriteId": {"name": "dash"}, "spriteMaskId": null})"));
        scratch.write("objects/foe/Create_0.gml", QByteArray("mask_index = mask;"));
        const AuditReport report = auditAll({.files = findGameFiles(scratch.path())});
        QStringList names;
        for (const Finding &finding : report.findings)
            names += QFileInfo(finding.file).baseName();
        QCOMPARE(names, (QStringList{"mask", "rat", "thorn", "wave"}));
        QCOMPARE(report.sprites, 16);
        VERIFY_CONTAINS(QString::fromUtf8(auditPage(report, {})), "boulder");
        const auto count = [&] { return auditAll({.files = findGameFiles(scratch.path())}).findings.size(); };
        scratch.write("objects/animal/Create_0.gml", QByteArray("fix_mask();"));
        scratch.write("scripts/masks/masks.gml", QByteArray("function fix_mask() { mask_index = mask; }"));
        QCOMPARE(count(), 3);
        scratch.write(
            "scripts/masks/masks.gml",
            QByteArray(
                "function fix_mask() { mask_index = noone; }\nfunction duck() { mask_index = mask; }"));
        QCOMPARE(count(), 4);
        scratch.write("scripts/masks/masks.gml",
                      QByteArray("function fix_mask() { mask_index = sprite_index; }"));
        scratch.write("objects/pet/Step_0.gml", QByteArray("sprite_index = dash;"));
        QCOMPARE(count(), 4);
        scratch.write("rooms/start/start.yy", QByteArray(R"({"objectId": {"name": "hero"}})"));
        QCOMPARE(count(), 3);
        scratch.write("rooms/start/RoomCreationCode.gml", QByteArray("instance_create_depth(0, 0, 0, pet);"));
        QCOMPARE(count(), 4);
        scratch.write("game.yyp", QByteArray(R"(["sprites/rat/rat.yy", "sprites\\thorn\\thorn.yy"])"));
        QCOMPARE(count(), 2);
    }

    void aMistakeInCopiedFilesIsListedOnce()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "mugen");
        const QByteArray air = "[Begin Action 0]\nClsn2: 1\nClsn2[0] = 20,-9,30,0\n0,0, 0,0, 6\n";
        for (const QByteArray name : {"twin", "other"})
            scratch.write("mugen/" + name + ".def",
                          contentsOf(folder + "/hero.def").replace("hero.air", name + ".air"));
        scratch.write("mugen/hero.air", air);
        scratch.write("mugen/twin.air", air);
        scratch.write("mugen/other.air", QByteArray(air).replace("30", "29"));
        const QJsonArray findings = runCommand({"audit", folder, "--json"}).json()["findings"].toArray();
        QCOMPARE(findings.size(), 2);
        QVERIFY(findings[0]["reason"].toString().endsWith("have it too: mugen/twin.def"));
        QVERIFY(findings[1]["file"].toString().endsWith("other.def"));

        scratch.write("game/fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const QByteArray boxer = contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn");
        scratch.write("game/boxer.tscn", boxer);
        scratch.write("game/rival.tscn", QByteArray(boxer).replace("Foot", "Boot"));
        const QJsonArray kicks =
            runCommand({"audit", scratch.path("game"), "--json"}).json()["findings"].toArray();
        QCOMPARE(kicks.size(), 1);
        QVERIFY(kicks[0]["reason"].toString().endsWith("have it too: game/rival.tscn"));
    }

    void aMistimedWeaponIsReportedInItsOwnSceneOnly()
    {
        const Scratch scratch;
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        scratch.write("cape.png", solidImage(26, 4));
        const QString boxer =
            scratch.write("boxer.tscn", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn"));
        const QString caped = scratch.write("caped.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="PackedScene" path="boxer.tscn" id="b"]
[ext_resource type="Texture2D" path="cape.png" id="t"]
[node name="Caped" instance=ExtResource("b")]
[node name="Cape" type="Sprite2D" parent="."]
position = Vector2(0, -4)
texture = ExtResource("t")
)"));
        const QList<Finding> found = auditAll({.files = {boxer, caped}}).findings;
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().file, boxer);
        const QList<Finding> alone = auditAll({.files = {caped}}).findings;
        QCOMPARE(alone.size(), 1);
        QVERIFY(alone.first().pixels < found.first().pixels);

        const QString boss = scratch.write(
            "boss.tscn",
            contentsOf(boxer)
                    .replace("Foot", "Boot")
                    .replace(
                        "[ext_resource",
                        "[ext_resource type=\"PackedScene\" path=\"boxer.tscn\" id=\"b\"]\n[ext_resource")
                + "[node name=\"Minion\" parent=\".\" instance=ExtResource(\"b\")]\nvisible = false\n");
        QVERIFY(std::ranges::count(auditAll({.files = {boxer, boss}}).findings, "Boot", &Finding::hitbox)
                == 1);
    }

    void anAnimationsNameCanExcuseIt()
    {
        const QList<Step> reaching{{}, {30, Box{55, 19, 99, 29}}, {}};
        for (const char *attack : {"200", "hit", "swing", "wind_up", "soldier"})
            QCOMPARE(findingsOf(reaching, attack), QStringList{"long-attack 1"});
        QCOMPARE(findingsOf({{}, {0, {}, {}}, {}}, "1000"), QStringList{"lost-hurt-box 1"});
        for (const char *excused : {"810", "1000", "win_pose", "PlayerDies", "get_up", "Morte"})
            QCOMPARE(findingsOf(reaching, excused), QStringList());
        const Step beside{0, {}, Box{60, 10, 80, 50}};
        QCOMPARE(findingsOf({beside, beside}, "get_hit"), QStringList());
    }

    void boxesThatOnlyAScriptExplainsAreLeftAlone()
    {
        QCOMPARE(findingsOf({{}, {5, Box{40, 19, 200, 29}}, {}}), QStringList());
        const Step withSpare{.spare = Box{60, 10, 80, 50}};
        QCOMPARE(findingsOf({withSpare, withSpare}), QStringList());
        QCOMPARE(findingsOf({{}, withSpare}), QStringList{"off-art 1"});
        QCOMPARE(findingsOf({{}, {.spare = Box{24, 0, 36, 9}}}), QStringList());
        QCOMPARE(findingsOf({{}, {12, Box{0, 19, 18, 29}, Box{20, 10, 40, 50}, {}, {20, 10, 20, 40}}, {}}),
                 QStringList());
    }
};

HITLAB_SUITE(AuditTest)

} // namespace hitlab::test

#include "audit_test.moc"
