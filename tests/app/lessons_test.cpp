#include "app/panels/learn/game_window.h"
#include "app/panels/learn/lesson_panel.h"
#include "app/panels/learn/lesson_records.h"
#include "app/workspaces/compare/verdict_table.h"
#include "core/collision/method_list.h"
#include "tests/support/editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

namespace hitlab::test {

class LessonsTest : public QObject
{
    Q_OBJECT

    using Solution = std::function<void(MainWindow &)>;

    static void settle(const MainWindow &window)
    {
        const auto isSettled = [&] {
            return window.bench().evaluator.isSettled() && window.analysis().isSettled()
                   && window.findChild<LessonPanel *>()->isSettled();
        };
        QVERIFY(QTest::qWaitFor(isSettled, 60'000));
    }

    static Solution moveTo(Vec2 position)
    {
        return [position](MainWindow &window) {
            window.bench().document.edit(
                "Move", [&](Document::State &state) { state.project.sprites[1].pose.position = position; });
        };
    }

    static Solution enter(const char *field, double value)
    {
        return [field, value](MainWindow &window) {
            auto *box = window.findChild<NumberField *>(field);
            QVERIFY(box->isVisible());
            box->setValue(value);
        };
    }

    static Solution retype(const char *before, const char *after)
    {
        return [before, after](MainWindow &window) {
            auto *code = window.findChild<QPlainTextEdit *>("ownCode");
            QVERIFY(code->isVisible());
            code->setPlainText(code->toPlainText().replace(before, after));
        };
    }

    static void push(const MainWindow &window, const QString &button)
    {
        QTest::mouseClick(window.findChild<QPushButton *>(button), Qt::LeftButton);
        settle(window);
    }

    static void settleCode(const Editor &editor)
    {
        QVERIFY(QTest::qWaitFor(
            [&] {
                return editor.window.analysis().isSettled() && editor.window.bench().evaluator.isSettled();
            },
            60'000));
    }

    static QString ownVerdict(const Editor &editor)
    {
        const auto &result = editor.window.bench().evaluator.row(allMethods().size()).result;
        return result ? verdictId(result->outcome.verdict) : QString();
    }

private slots:
    void init() { QSettings().remove("lessons"); }

    void everyTaskStartsUnsolvedAndCanBeSolved()
    {
        const QList<Solution> solutions{
            moveTo({21, 16}),
            moveTo({46, 51}),
            moveTo({8, 6}),
            enter("threshold", 128),
            moveTo({0, -34}),
            moveTo({24, 2}),
            enter("tink.accuracy", 0.5),
            moveTo({118, -20}),
            moveTo({19, -19}),
            moveTo({36, 6}),
            enter("sweepStep", 6),
            [](MainWindow &window) {
                window.bench().evaluator.selectMethod(*findMethod("hull") - allMethods().data());
            },
            retype("b.width;",
                   "b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;"),
            retype("return false", "for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if "
                                   "(solid(a, x, y) && solid(b, x, y)) return true"),
            retype("<=", "<")};
        Editor editor;
        editor.show({cornerAt(solidImage(3, 3), 0, 0)});
        editor.document.edit("Move", [](Document::State &state) { state.project.sprites[0].pose.angle = 9; });
        const Project work = editor.document.project();
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        QCOMPARE(window.findChild<QComboBox *>("lessonList")->count(), solutions.size());
        for (const Solution &solve : solutions) {
            settle(window);
            const Lesson lesson = window.findChild<LessonPanel *>()->lesson();
            QCOMPARE(window.bench().notices.text(), "");
            QCOMPARE(window.findChild<QLabel *>("headlineVerdict")->text(), "?");
            QVERIFY(!window.bench().evaluator.row(0).result);
            push(window, QStringLiteral("answer%1").arg(lesson.rightAnswer));
            QVERIFY(window.findChild<QLabel *>("lessonVerdict")->text().startsWith("Right"));
            QVERIFY(window.bench().evaluator.row(0).result);
            const auto *solved = window.findChild<QWidget *>("lessonSolved");
            QVERIFY2(solved->isHidden(), qPrintable(lesson.title));
            solve(window);
            settle(window);
            QVERIFY2(!solved->isHidden(), qPrintable(lesson.title));
            QCOMPARE(window.bench().notices.text(), "");
            push(window, "lessonNext");
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(editor.window.findChild<GameWindow *>());
        QVERIFY(window.close());
        QVERIFY(editor.document.project() == work && editor.document.history().canUndo());
    }

    void progressIsRememberedAndAHintIsOnlyShownWhenAskedFor()
    {
        {
            Editor editor;
            editor.trigger("lessons");
            auto &window = editor.find<MainWindow>("lessonWindow");
            push(window, "answer1");
            VERIFY_CONTAINS(window.findChild<QLabel *>("lessonVerdict")->text(), "Not quite");
            QVERIFY(!window.findChild<QLabel *>("lessonHintText")->isVisible());
            push(window, "lessonHint");
            QVERIFY(window.findChild<QLabel *>("lessonHintText")->isVisible());
            moveTo({21, 16})(window);
            settle(window);
            push(window, "lessonReset");
            QCOMPARE(window.bench().document.project().sprites[1].pose.position, (Vec2{29, 20}));
        }
        Editor later;
        later.trigger("lessons");
        QCOMPARE(later.find<QComboBox>("lessonList").currentIndex(), 1);
    }

    void aHalfDoneLessonGoesOnWhereItWasLeft()
    {
        {
            Editor editor;
            editor.trigger("lessons");
            auto &window = editor.find<MainWindow>("lessonWindow");
            push(window, "answer1");
            moveTo({70, 3})(window);
        }
        Editor later;
        later.trigger("lessons");
        auto &window = later.find<MainWindow>("lessonWindow");
        VERIFY_CONTAINS(window.findChild<QLabel *>("lessonVerdict")->text(), "Not quite");
        QCOMPARE(window.bench().document.project().sprites[1].pose.position, (Vec2{70, 3}));
        const auto &table = *window.findChild<VerdictTable *>();
        for (size_t method = 0; method < allMethods().size(); ++method)
            QCOMPARE(table.isRowHidden(table.rowOf(method)),
                     method != 0 && allMethods()[method].id != u"hit-test-object");
    }

    void aSweepKeepsItsSpeedWhileAnotherLessonIsOpen()
    {
        Editor editor;
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        const auto open = [&](int lesson) {
            emit editor.find<QComboBox>("lessonList").activated(lesson);
            settle(window);
        };
        open(10);
        push(window, "answer1");
        enter("sweepStep", 17)(window);
        settle(window);
        open(0);
        open(10);
        QCOMPARE(window.bench().sweeper.path().displacement, (Vec2{60, 0}));
        QCOMPARE(window.bench().sweeper.path().step, 17);
    }

    void theReportHoldsAllAndTypedTextStaysText()
    {
        Editor editor;
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        push(window, "answer1");
        moveTo({21, 16})(window);
        settle(window);
        const QList<Lesson> lessons = window.findChild<LessonPanel *>()->lessons();
        QList<LessonRecord> records;
        std::ranges::transform(lessons, std::back_inserter(records), recordOf);
        records.last() = {.answer = lessons.last().rightAnswer,
                          .code = "</pre><script>%1",
                          .grade = "<b>",
                          .solvingCode = "return a < b;"};
        const QString html = lessonReport("<i>Li & %2", lessons, records);
        for (const char *part : {"&lt;i&gt;Li &amp; %2", "Predictions right: 1 of 15. Tasks solved: 1 of 15",
                                 "The prediction was “Miss”", "src=\"data:image/png;base64,iVBOR",
                                 "&lt;/pre&gt;&lt;script&gt;%1", "&lt;b&gt;", "return a &lt; b;"})
            VERIFY_CONTAINS(html, part);
        QVERIFY(!html.contains("<script") && !html.contains("http"));
    }

    void ownCodeIsARowThatIsGradedAndSurvivesItsFaults()
    {
        QSettings().remove("learn");
        Editor editor;
        editor.show({cornerAt(solidImage(4, 4), 0, 0), cornerAt(solidImage(3, 3), 20, 0)});
        editor.trigger("write-method");
        const Evaluator &evaluator = editor.window.bench().evaluator;
        auto &code = editor.find<QPlainTextEdit>("ownCode");
        const auto write = [&](const char *text) {
            code.setPlainText(text);
            QTRY_VERIFY_WITH_TIMEOUT(editor.window.analysis().isSettled() && evaluator.isSettled(), 60'000);
        };
        write("function test(a, b) {\n  return nothing;\n}");
        VERIFY_CONTAINS(editor.label("codeMessage"), "line 2: ReferenceError");
        VERIFY_CONTAINS(editor.label("codeMessage"), "Nothing is called nothing");
        QCOMPARE(code.extraSelections().at(0).cursor.blockNumber(), 1);
        write("function test(a) { return a.heigth > 0; }");
        VERIFY_CONTAINS(editor.label("codeMessage"), "There is no a.heigth");
        write("function test(a) { return true； }");
        VERIFY_CONTAINS(editor.label("codeMessage"), "full-width");
        write("function test() { for (;;); }");
        VERIFY_CONTAINS(editor.label("codeMessage"), "endless loop");
        QVERIFY(evaluator.row(0).result);

        write("function test(a, b) { return a.x <= b.x + b.width && b.x < a.x + a.width && a.y < b.y + "
              "b.height && b.y < a.y + a.height; }");
        VERIFY_CONTAINS(editor.label("codeMessage"), "False hits: 6. False misses: 0.");
        QTest::mouseClick(&editor.find<QPushButton>("showWrongPose"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(evaluator.isSettled(), 60'000);
        QCOMPARE(verdictText(*evaluator.row(allMethods().size()).result), "false hit");

        const QString written = code.toPlainText();
        QTest::mouseClick(&editor.find<QPushButton>("startOver"), Qt::LeftButton);
        VERIFY_CONTAINS(code.toPlainText(), "return false;");
        code.undo();
        QCOMPARE(code.toPlainText(), written);
        QSettings().remove("learn");
    }

    void codeThatCrashesIsAnErrorBeforeAndAfterARestart()
    {
        QSettings().remove("learn");
        const QString crashing = "var r = []; r.push(r); r == \"\"";
        for (const bool isRestart : {false, true}) {
            Editor editor;
            editor.show({cornerAt(solidImage(4, 4), 0, 0), cornerAt(solidImage(3, 3), 20, 0)});
            editor.trigger("write-method");
            auto &code = editor.find<QPlainTextEdit>("ownCode");
            if (!isRestart)
                code.setPlainText(crashing);
            settleCode(editor);
            QCOMPARE(code.toPlainText(), crashing);
            // A Qt that does not crash on this code throws a RangeError instead.
            VERIFY_CONTAINS(editor.label("codeMessage"), "Your code: ");
            QCOMPARE(ownVerdict(editor), "n/a");
            if (isRestart) {
                code.setPlainText("function test(a, b) { return b.x < 10; }");
                settleCode(editor);
                QCOMPARE(ownVerdict(editor), "miss");
                editor.press({21, 1});
                editor.moveTo({3, 1});
                QTRY_COMPARE_WITH_TIMEOUT(ownVerdict(editor), "hit", 60'000);
                editor.release();
            }
        }
        QSettings().remove("learn");
    }

    void aTaskIsNotSolvedInPassing()
    {
        Editor editor;
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        push(window, "answer0");
        Document &document = window.bench().document;
        document.beginGesture();
        document.updateGesture([](Document::State &state) {
            state.project.sprites[1].pose.position = {21, 16};
        });
        settle(window);
        QVERIFY(window.findChild<QWidget *>("lessonSolved")->isHidden());
        document.commitGesture("Move");
        settle(window);
        QVERIFY(!window.findChild<QWidget *>("lessonSolved")->isHidden());
    }

    void aTeachersFolderOpensAndItsTextStaysText()
    {
        const Scratch folder;
        folder.write("mine.md", QByteArray("# Mine\n<h1>big</h1>\n## Predict\n?\n- [x] A & B\n- [ ] C\n## "
                                           "Task\n```goal\npixels > 9999\n```\n"));
        folder.write("mine.hitlab", contentsOf(":/lessons/01-boxes.hitlab"));
        Editor editor;
        editor.triggerWithFile("lessons-folder", folder.path());
        const auto &panel = editor.find<LessonPanel>("lessonPanel");
        QCOMPARE(panel.lesson().title, "Mine");
        QVERIFY(std::ranges::any_of(panel.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->text().contains("&lt;h1&gt;big");
        }));
    }

    void theGameTurnsRedOnAHitAndPausingOpensTheMoment()
    {
        Editor editor;
        editor.show({spriteOf(solidImage(120, 20))});
        editor.trigger("game");
        auto &window = editor.find<GameWindow>("gameWindow");
        auto &view = editor.find<GameView>("gameView");
        QTest::keyClick(&editor.find<QComboBox>("gamePerson"), Qt::Key_End);
        QCOMPARE(window.game().scene().project.assets.first().frame(0).art.size(), QSize(120, 20));
        const auto background = [&] {
            return view.grab().toImage().pixel(view.width() / 2, view.height() / 2 + 100);
        };
        QCOMPARE(background(), 0xFF6495ED);

        QTest::keyPress(&view, Qt::Key_Left);
        QVERIFY(window.isRunning());
        window.advance(2);
        QTest::keyRelease(&view, Qt::Key_Left);
        QCOMPARE(window.game().scene().project.sprites.first().pose.position.x, 390);
        editor.find<QCheckBox>("gameStops").setChecked(true);
        window.advance(20'000);
        QVERIFY(!window.isRunning());
        QCOMPARE(background(), 0xFFFF0000);
        QCOMPARE(editor.find<QTableWidget>("gameTally").item(2, 1)->text(), "1");

        const Workbench &moment = editor.find<MainWindow>("momentWindow").bench();
        QTRY_VERIFY_WITH_TIMEOUT(moment.evaluator.isSettled(), 60'000);
        QCOMPARE(verdictText(*moment.evaluator.row(moment.evaluator.selectedMethod()).result), "false hit");
        VERIFY_CONTAINS(moment.notices.text(), "hitTestObject says hit, but no pixel touches");
        QVERIFY(moment.window.focusWidget() != &moment.canvas);
        QTest::keyClick(&view, Qt::Key_Space);
        window.advance(5);
        QTest::keyClick(&view, Qt::Key_Space);
        QVERIFY(moment.document.project() == window.game().scene().project);
        QCOMPARE(editor.document.project().sprites.size(), 1);
    }
};

HITLAB_SUITE(LessonsTest)

} // namespace hitlab::test

#include "lessons_test.moc"
