#include "core/collision/method_list.h"
#include "core/collision/stepping.h"
#include "core/import/import.h"
#include "core/lessons/falling_blocks.h"
#include "core/lessons/lesson.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include "core/lessons/course.h"
#include <rapidcheck.h>

namespace hitlab::test {

/// Steps, lessons and the game, without a window.
class LearningTest : public QObject
{
    Q_OBJECT

    const QString m_lesson = "# Title\nText\n## Predict\nWell?\n- [ ] No\n- [x] Yes\nBecause.\n## Task\nDo "
                             "it.\n```goal\nexact = hit : Touch\n```\n";

    static FallingBlocks newGame(quint32 seed, bool spins = false)
    {
        return FallingBlocks({importAsset(":/samples/person.png")->asset,
                              importAsset(":/samples/block.png")->asset,
                              {},
                              {},
                              spins,
                              seed});
    }

    static size_t indexOf(const char *id) { return *findMethod(id) - allMethods().data(); }

private slots:
    void theLastStepIsTheLineThatReturnsTheNormalVerdict()
    {
        QVERIFY(holdsForAll(120, [](Dice &dice) {
            const auto withHitbox = [&] {
                const PosedSprite sprite = dice.sprite();
                Frame frame = sprite.frame();
                frame.hitboxes = QList<Hitbox>(
                    dice.oneIn(8) ? 0 : 1, {"a", dice.oneIn(4) ? "hit" : "body", Circle{sprite.pivot(), 6}});
                return PosedSprite({}, frame, sprite.threshold(), sprite.pose());
            };
            const PosedSprite a = withHitbox();
            const Pair pair(a, withHitbox());
            for (const Method &method : allMethods()) {
                const Verdict normal = evaluate(method, pair).outcome.verdict;
                const ShownStep last = stepOf(method, pair, {}, LLONG_MAX);
                RC_ASSERT_FALSE(last.verdict != normal || last.index != last.count - 1);
                RC_ASSERT(method.code.value(last.step.line).endsWith("return " + verdictId(normal)));
                if (last.count == 1)
                    continue;
                const ShownStep earlier =
                    stepOf(method, pair, {}, dice.between(0, static_cast<int>(last.count) - 2));
                RC_ASSERT_FALSE(earlier.verdict || earlier.count != last.count
                                || earlier.step.values.isEmpty());
                RC_ASSERT_FALSE(
                    method.code.value(earlier.step.line).isEmpty()
                    || (earlier.step.figure.marks.empty() && earlier.step.figure.raster.isNull()));
            }
        }));
    }

    void theScanHasAStepForEachPixelThatItTests()
    {
        const Pair pair(cornerAt(imageOf({"....", "..+#"}), 0, 0), cornerAt(imageOf({"###", "#-#"}), 1, 0));
        const Method &xna = **findMethod("xna");
        const ShownStep hit = stepOf(xna, pair, {}, 5);
        QCOMPARE(hit.count, evaluate(xna, pair).outcome.work + 2);
        for (const char *part : {"Pixel (2, 1): alpha A 128, B 8", "i = 2 + 1 * 4 = 6", "j = 1 + 1 * 3 = 4"})
            VERIFY_CONTAINS(hit.step.values, part);
    }

    void theBlendShowsRedThenCyanThenWhite()
    {
        const Pair pair(cornerAt(solidImage(4, 1), 0, 0), cornerAt(solidImage(4, 1), 2, 0));
        const auto colorsAt = [&](int step) {
            const QImage canvas = stepOf(**findMethod("color-bounds"), pair, {}, step).step.figure.raster;
            return QList{canvas.pixel(1, 1), canvas.pixel(3, 1), canvas.pixel(6, 1)};
        };
        QCOMPARE(colorsAt(1), (QList<QRgb>{0xFFFF0000, 0xFFFF0000, 0xFF000000}));
        QCOMPARE(colorsAt(2), (QList<QRgb>{0xFFFF0000, 0xFFFFFFFF, 0xFF00FFFF}));
    }

    void everyLessonsScenePassesItsChecks()
    {
        const Course course = readCourse(HITLAB_SOURCE_DIR "/resources/lessons");
        QCOMPARE(course.errors, QStringList());
        QCOMPARE(course.lessons.size(), lessonsOf(builtInCourses()).size());
        for (const Lesson &lesson : course.lessons) {
            const CommandRun run = runCommand({"verify", lesson.scenePath()});
            QVERIFY2(run.exitCode == 0 && run.out.startsWith("pass") && run.err.isEmpty(),
                     qPrintable(lesson.path + run.out + run.err));
            QVERIFY(!lesson.explanation.isEmpty() && !lesson.hint.isEmpty() && !lesson.takeaway.isEmpty());
        }
    }

    void theChineseLessonsAskForTheSame()
    {
        const Course english = readCourse(":/lessons");
        const Course chinese = readCourse(":/lessons", "zh_CN");
        QCOMPARE(chinese.errors, QStringList());
        QCOMPARE(chinese.lessons.size(), english.lessons.size());
        const auto factsOf = [](const Lesson &lesson) {
            QStringList facts{lesson.path, QString::number(lesson.rightAnswer),
                              QString::number(lesson.answers.size()),
                              lesson.method ? lesson.method->id : QString()};
            for (const Condition &condition : lesson.goal)
                facts += condition.subject + condition.relation
                         + std::visit([](const auto &value) { return QVariant(value).toString(); },
                                      condition.value);
            facts += QString::number(static_cast<int>(lesson.reference.kind));
            return facts + lesson.panels + lesson.methods;
        };
        for (qsizetype i = 0; i < english.lessons.size(); ++i) {
            QVERIFY(chinese.lessons[i].title != english.lessons[i].title);
            QCOMPARE(factsOf(chinese.lessons[i]), factsOf(english.lessons[i]));
        }
    }

    void aLessonMayBeTypedOnAChineseKeyboard()
    {
        const Result<Lesson> lesson =
            parseLesson("＃\u3000圆，环\n```setup\nsweep：６０，０，２０\n```\n## 预测：\n？\n－ 【 】 否\n- "
                        "［x］ 是（对）\n## 任务\n```goal\npixels ≥ １０：十个：够了！\n```\n");
        VERIFY_OK(lesson);
        QCOMPARE(lesson->title, "圆，环");
        QCOMPARE(lesson->sweep->step, 20);
        QCOMPARE(lesson->answers[lesson->rightAnswer], "是（对）");
        QCOMPARE(lesson->goal.at(0).relation + lesson->goal.at(0).words, ">=十个：够了！");
    }

    void aTeachersMistakeIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *from, const char *to, const char *cause) {
            QTest::newRow(to) << from << to << cause;
        };
        row("exact = hit", "exakt = hit", "line 11: a goal cannot ask about 'exakt'");
        row("exact = hit", "exact = yes", "hit, miss, n/a");
        row("exact = hit", "pixels > many", "'many' is not a number");
        row("exact = hit", "exact", "expected SUBJECT");
        row("## Task", "## Job", "line 8");
        row("[x]", "[ ]", "- [x]");
        row("```goal", "```text", "```goal");
        row("Text", "```setup\nshow: all\n```", "line 3");
    }

    void aTeachersMistakeIsNamedWithItsLine()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const Scratch folder;
        folder.write("good.md", "\xEF\xBB\xBF" + QString(m_lesson).replace("\n", "\r\n").toUtf8());
        folder.write("bad.md", QString(m_lesson).replace(from, to).toUtf8());
        for (const char *name : {"good.hitlab", "bad.hitlab", "README.md"})
            folder.write(name, QByteArray("x"));
        const Course course = readCourse(folder.path());
        QCOMPARE(course.lessons.size(), 1);
        QCOMPARE(course.lessons[0].answers[course.lessons[0].rightAnswer], "Yes");
        QCOMPARE(course.errors.size(), 1);
        VERIFY_CONTAINS(course.errors[0], "bad.md");
        VERIFY_CONTAINS(course.errors[0], cause);
    }

    void conditionsCompareAsWritten()
    {
        const Situation now{
            {cornerAt(solidImage(4, 4), 0, 0), cornerAt(solidImage(4, 4), 2, 1)}, {}, &allMethods().front()};
        QString answers;
        for (const char *relation : {"=", "!=", "<", "<=", ">", ">="}) {
            for (const char *value : {" 5", " 6", " 7"})
                answers += holds(*parseCondition(QString("pixels ") + relation + value), now) ? u'T' : u'.';
            answers += u' ';
        }
        QCOMPARE(answers, ".T. T.T ..T .TT T.. TT. ");
    }

    void thePersonMovesFivePixelsInsideTheSafeMargin()
    {
        FallingBlocks game = newGame(1);
        const auto box = [&] { return game.scene().posed(game.scene().project.sprites.first()).box(); };
        QVERIFY(box() == (Box{384, 424, 416, 456}));
        game.tick(1);
        QCOMPARE(box().left, 389);
        for (int i = 0; i < 100; ++i)
            game.tick(1);
        QCOMPARE(box().right, 760);
        for (int i = 0; i < 200; ++i)
            game.tick(-1);
        QCOMPARE(box().left, 40);
    }

    void blocksAppearAndFallAsInTheSample_data()
    {
        QTest::addColumn<bool>("spins");
        QTest::newRow("plain") << false;
        QTest::newRow("spinning") << true;
    }

    void blocksAppearAndFallAsInTheSample()
    {
        QFETCH(const bool, spins);
        FallingBlocks game = newGame(7, spins);
        QHash<QString, Pose> seen;
        QSet<double> firstAngles;
        for (int tick = 0; tick < 20'000; ++tick) {
            game.tick(-1);
            QVERIFY(game.scene().project.sprites.size() < 20);
            for (const Sprite &block : game.scene().project.sprites.mid(1)) {
                if (seen.contains(block.name)) {
                    QCOMPARE(block.pose.position - seen[block.name].position, (Vec2{0, spins ? 1.0 : 2.0}));
                    QVERIFY(std::abs(qDegreesToRadians(
                                         std::remainder(block.pose.angle - seen[block.name].angle, 360.0))
                                     - (spins ? 0.005 : 0))
                            < 1e-9);
                } else {
                    QVERIFY(block.pose.position.x >= 20 && block.pose.position.x <= 780
                            && block.pose.position.y < 0);
                    firstAngles.insert(block.pose.angle);
                }
                seen[block.name] = block.pose;
            }
        }
        // 200 are expected, give or take 14.
        QVERIFY(seen.size() > 160 && seen.size() < 240);
        QCOMPARE(firstAngles.size(), spins ? seen.size() : 1);
    }

    void theTallyCountsWrongTicksAndASeedRepeats()
    {
        FallingBlocks game = newGame(3, true);
        FallingBlocks twin = newGame(3, true);
        FallingBlocks::Tally expected;
        for (int tick = 0; tick < 4000; ++tick) {
            const int direction = tick / 70 % 2 * 2 - 1;
            game.tick(direction);
            twin.tick(direction);
            const Scene &scene = game.scene();
            const auto anyHit = [&](const char *method) {
                return std::ranges::any_of(scene.project.sprites.mid(1), [&](const Sprite &block) {
                    return verdictOf(method, scene.posed(scene.project.sprites[0]), scene.posed(block))
                           == u"hit";
                });
            };
            expected.falseHits += anyHit("xna") && !anyHit("exact") ? 1 : 0;
            expected.falseMisses += !anyHit("xna") && anyHit("exact") ? 1 : 0;
        }
        QVERIFY(expected.falseHits > 0 && expected.falseMisses > 0);
        QCOMPARE(game.tallyOf(indexOf("xna")).falseHits, expected.falseHits);
        QCOMPARE(game.tallyOf(indexOf("xna")).falseMisses, expected.falseMisses);
        QCOMPARE(game.tallyOf(indexOf("hit-test-object")).falseMisses, 0);
        QCOMPARE(game.verdictOf(indexOf("hitboxes")), Verdict::NotApplicable);
        const auto hasSamePoses = [&](const FallingBlocks &other) {
            return std::ranges::equal(game.scene().project.sprites, other.scene().project.sprites, {},
                                      &Sprite::pose, &Sprite::pose);
        };
        QVERIFY(hasSamePoses(twin));
        QVERIFY(!hasSamePoses(newGame(4, true)));
    }

    void largeArtIsShrunkForTheGame()
    {
        const Asset large = stillAsset("large", {.art = Art(solidImage(4000, 10))});
        const FallingBlocks game({large, large});
        const int width = game.scene().project.assets.first().frame(0).art.size().width();
        QVERIFY(width > 120 && width <= 132);
    }
};

HITLAB_SUITE(LearningTest)

} // namespace hitlab::test

#include "learning_test.moc"
