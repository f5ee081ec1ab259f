#include "app/panels/learn/game_window.h"
#include "app/panels/learn/lesson_panel.h"
#include "app/workspaces/compare/verdict_table.h"
#include "core/collision/method_list.h"
#include "tests/support/editor.h"

#include "app/document/user_folders.h"
#include "core/lessons/report.h"
#include "core/project/project_file.h"
#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDialog>
#include <QDirIterator>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QTextBlock>

namespace hitlab::test {

class LessonsTest : public QObject
{
    Q_OBJECT

    using Solution = std::function<void(MainWindow &)>;

    static void settle(const MainWindow &window)
    {
        const auto isSettled = [&] { return window.bench().evaluator.isSettled() && !isWorking(window); };
        QVERIFY(QTest::qWaitFor(isSettled, 60'000));
    }

    static Solution moveTo(Vec2 position)
    {
        return [position](MainWindow &window) {
            window.bench().document.edit("Move", [&](Document::State &state) {
                state.project.sprites.last().pose.position = position;
            });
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
            [&] { return !isWorking(editor.window) && editor.window.bench().evaluator.isSettled(); },
            60'000));
    }

    static QString ownVerdict(const Editor &editor)
    {
        const auto &result = editor.window.bench().evaluator.row(allMethods().size()).result;
        return result ? verdictId(result->outcome.verdict) : QString();
    }

    /// Answers the question of who is working.
    static void giveName(Editor &editor, const QString &name)
    {
        editor.find<QComboBox>("studentName").setEditText(name);
        editor.find<QDialog>("studentDialog").accept();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    static MainWindow &openLessonsAs(Editor &editor, const QString &name)
    {
        editor.trigger("lessons");
        giveName(editor, name);
        QApplication::processEvents();
        return editor.find<MainWindow>("lessonWindow");
    }
    static void openLesson(const MainWindow &window, const QString &id)
    {
        auto &panel = *window.findChild<LessonPanel *>();
        panel.start(
            static_cast<int>(std::ranges::find(panel.lessons(), id, &Lesson::id) - panel.lessons().begin()));
        settle(window);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    static const LessonRecord &recordIn(const MainWindow &window)
    {
        return window.findChild<LessonPanel *>()->record();
    }
    static QStringList goalMarks(const MainWindow &window)
    {
        QStringList marks;
        for (const QLabel *label : window.findChild<LessonPanel *>()->findChildren<QLabel *>()) {
            if (label->isVisible() && !label->pixmap().isNull())
                marks += label->accessibleName();
        }
        return marks;
    }

    const QString m_unnamed = "(work saved without a student's name)";

private slots:
    void init()
    {
        QSettings().remove("lessons");
        QSettings().remove("learn");
        QDir(userDataFolder() + "/students").removeRecursively();
    }

    void everyTaskStartsUnsolvedAndCanBeSolved()
    {
        const auto choose = [](const char *id, Vec2 position) -> Solution {
            return [id, position](MainWindow &window) {
                moveTo(position)(window);
                window.bench().evaluator.selectMethod(*findMethod(id) - allMethods().data());
            };
        };
        const QMap<QString, Solution> solutions{
            {"boxes", moveTo({21, 16})},
            {"overlap", moveTo({46, 51})},
            {"write-boxes",
             retype("b.width;",
                    "b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;")},
            {"push-apart", moveTo({25, -13})},
            {"circles", retype("= p.r", "= p.r + q.r")},
            {"circle-and-box", retype("= a.y;", "= clamp(c.y, a.y, a.y + a.height);")},
            {"shapes", moveTo({19, -19})},
            {"scan", moveTo({8, 6})},
            {"alpha", enter("threshold", 128)},
            {"tunnelling", enter("sweepStep", 6)},
            {"swept", retype("left = b.x", "left = b.x - speed")},
            {"broad-phase", moveTo({28, 18})},
            {"hit-and-hurt", moveTo({15.5, 6})},
            {"my-engine", choose("pygame-rect", {50, -50})},
            {"choosing",
             [](MainWindow &window) {
                 window.bench().evaluator.selectMethod(*findMethod("hull") - allMethods().data());
             }},
            {"write-scan",
             retype("return false", "for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) "
                                    "if (solid(a, x, y) && solid(b, x, y)) return true")},
            {"off-by-one", retype("<=", "<")},
            {"rotation", moveTo({0, -34})},
            {"bits", moveTo({36, 6})},
            {"difference", moveTo({24, 2})},
            {"accuracy", enter("tink.accuracy", 0.5)},
            {"blocks", moveTo({118, -20})}};
        Editor editor;
        editor.show({cornerAt(solidImage(3, 3), 0, 0)});
        editor.document.edit("Move", [](Document::State &state) { state.project.sprites[0].pose.angle = 9; });
        const Project work = editor.document.project();
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        QCOMPARE(window.findChild<LessonPanel *>()->lessons().size(), solutions.size());
        for (qsizetype done = 0; done < solutions.size(); ++done) {
            settle(window);
            const Lesson lesson = window.findChild<LessonPanel *>()->lesson();
            QCOMPARE(window.bench().notices.text(), "");
            QCOMPARE(window.findChild<QLabel *>("headlineVerdict")->text(), "?");
            QVERIFY(!window.bench().evaluator.row(0).result);
            push(window, QStringLiteral("answer%1").arg(lesson.rightAnswer));
            QVERIFY(window.findChild<QLabel *>("lessonVerdict")->text().startsWith("Correct"));
            QVERIFY(window.bench().evaluator.row(0).result);
            const auto *solved = window.findChild<QWidget *>("lessonSolved");
            QVERIFY2(solved->isHidden(), qPrintable(lesson.title));
            QVERIFY(!lesson.hasCode() || window.findChild<QPushButton *>("showWrongPose")->isEnabled());
            solutions[lesson.id](window);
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
            QCOMPARE(goalMarks(window), (QStringList{"done", "done", "done"}));
            push(window, "lessonReset");
            QCOMPARE(goalMarks(window), (QStringList{"done", "done", "to do"}));
            QCOMPARE(window.bench().document.project().sprites[1].pose.position, (Vec2{29, 20}));
        }
        Editor later;
        QCOMPARE(recordIn(openLessonsAs(later, m_unnamed)).title, "The overlap rectangle");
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
        auto &window = openLessonsAs(later, m_unnamed);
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
        openLesson(window, "tunnelling");
        push(window, "answer1");
        enter("sweepStep", 17)(window);
        settle(window);
        openLesson(window, "boxes");
        openLesson(window, "tunnelling");
        QCOMPARE(window.bench().sweeper.path().displacement, (Vec2{60, 0}));
        QCOMPARE(window.bench().sweeper.path().step, 17);
    }

    void aReportHoldsEveryCourseAndTheOwnMethodAsText()
    {
        const Scratch folder;
        const QString own = "function test(a, b) { return a.x < 0; } // </pre><script>%1";
        Editor editor;
        editor.trigger("write-method");
        editor.find<QPlainTextEdit>("ownCode").setPlainText(own);
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        push(window, "answer1");
        moveTo({21, 16})(window);
        settle(window);
        openLesson(window, "difference");
        push(window, "answer2");
        editor.trigger("change-student");
        giveName(editor, "<i>Li & %2");
        QApplication::processEvents();
        editor.triggerWithFile("save-report", folder.path("r.html"));

        const QString html = contentsOf(folder.path("r.html"));
        for (const char *part : {"&lt;i&gt;Li &amp; %2", "Predictions right: 0 of 15. Tasks solved: 1 of 15",
                                 "Predictions right: 1 of 7", "The prediction was “Miss”",
                                 "src=\"data:image/png;base64,iVBOR", "&lt;/pre&gt;&lt;script&gt;%1"})
            VERIFY_CONTAINS(html, part);
        QVERIFY(!html.contains("<script") && !html.contains("http:"));
        QCOMPARE(readReport(html.toUtf8())->ownCode, own);

        editor.triggerWithFile("mark-reports", folder.path());
        QTRY_VERIFY(editor.window.findChild<QTableWidget *>("studentMarks"));
        QCOMPARE(editor.find<QTableWidget>("studentMarks").item(0, 0)->text(), "<i>Li & %2");
        QCOMPARE(editor.find<QTableWidget>("questionMarks").item(0, 2)->text(), "Miss");
    }

    void theOwnMethodIsSavedInTheProject()
    {
        const Scratch folder;
        const QString own =
            "function test(a, b) {\n  console.log('width', b.width, b.alpha);\n  return 1;\n}\n";
        {
            Editor editor;
            editor.show({cornerAt(solidImage(4, 4), 0, 0), cornerAt(solidImage(2, 1), 20, 0)});
            editor.trigger("write-method");
            QVERIFY(!editor.document.isModified());
            auto &code = editor.find<QPlainTextEdit>("ownCode");
            code.setPlainText(own);
            QVERIFY(editor.document.isModified());
            settleCode(editor);
            QCOMPARE(editor.find<QPlainTextEdit>("codeConsole").toPlainText(), "width 2 [255, 255]");
            const QTextLayout::FormatRange keyword = code.document()->begin().layout()->formats().value(0);
            QCOMPARE((QList{keyword.start, keyword.length}), (QList{0, 8}));
            editor.triggerWithFile("save-as", folder.path("p.hitlab"));
        }
        QSettings().remove("learn");
        Editor elsewhere;
        elsewhere.drop({folder.path("p.hitlab")});
        QCOMPARE(elsewhere.find<QPlainTextEdit>("ownCode").toPlainText(), own);
    }

    void aSecondStudentStartsAfresh()
    {
        Editor editor;
        editor.trigger("lessons");
        auto &first = editor.find<MainWindow>("lessonWindow");
        push(first, "answer0");
        editor.trigger("change-student");
        giveName(editor, "Ann");
        QApplication::processEvents();
        editor.find<QPlainTextEdit>("ownCode").setPlainText("// Ann's");
        for (const QString name : {"Anna", "ann"}) {
            editor.find<MainWindow>("lessonWindow").close();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(recordIn(openLessonsAs(editor, name)).answer.has_value(), name == u"ann");
            QCOMPARE(editor.document.project().ownCode.isEmpty()
                         && !editor.find<QPlainTextEdit>("ownCode").toPlainText().contains("Ann"),
                     name != u"ann");
        }
    }

    void workFromTheLastReleaseIsWhole()
    {
        const QSettings released(HITLAB_SOURCE_DIR "/tests/data/version-3/lesson-progress.ini",
                                 QSettings::IniFormat);
        for (const QString &key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        Editor editor;
        auto &window = openLessonsAs(editor, "李雷");
        openLesson(window, "boxes");
        QVERIFY(recordIn(window).isSolved && recordIn(window).answer == "Miss"
                && recordIn(window).picture.startsWith("\x89PNG"));
        openLesson(window, "difference");
        QVERIFY(recordIn(window).hasPredictedRight() && !recordIn(window).isSolved);
        QCOMPARE(window.bench().document.project().sprites[1].pose.position, (Vec2{22, 2}));
        QCOMPARE(window.bench().notices.text(), "");
        openLesson(window, "off-by-one");
        VERIFY_CONTAINS(recordIn(window).solvingCode, "x < right");
        VERIFY_CONTAINS(editor.find<QPlainTextEdit>("ownCode").toPlainText(), "return 7");
    }

    void aCopiedLessonWorksElsewhereAndKeepsItsAnswers()
    {
        const Scratch scratch;
        QDir().mkpath(scratch.path("first"));
        Editor editor;
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        openLesson(window, "difference");
        editor.trigger("edit-lesson");
        auto &text = editor.find<QPlainTextEdit>("lessonText");
        text.setPlainText(text.toPlainText().replace(
            "## Predict", "![](<" + scratch.write("my picture.png", solidImage(33, 9)) + ">)\n\n## Predict"));
        Editor::chooseInFileDialog(scratch.path("first/mine.md"),
                                   [&] { editor.find<QPushButton>("saveLesson").click(); });
        VERIFY_CONTAINS(editor.label("lessonStatus"), "Saved.");
        moveTo({24, 2})(window);
        QVERIFY(recordIn(window).scene.isEmpty());
        settle(window);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        push(window, "answer1");

        QVERIFY(QDir().rename(scratch.path("first"), scratch.path("second"))
                && QFile::remove(scratch.path("my picture.png")));
        scratch.write("second/mine.md",
                      contentsOf(scratch.path("second/mine.md"))
                          .replace("- [ ] Purple\n- [x] White", "- [x] White\n- [ ] Purple"));
        editor.triggerWithFile("lessons-folder", scratch.path("second"));
        QCOMPARE(window.bench().notices.text(), "");
        QCOMPARE(recordIn(window).answer, "Purple");
        for (const QString &file : window.bench().document.project().artFiles())
            VERIFY_CONTAINS(file, "/second/art/mine/");
        VERIFY_CONTAINS(window.findChildren<QLabel *>("lessonAgainText").last()->text(),
                        "/second/art/mine/my picture.png");

        // Remove only the files, because Windows does not remove a folder that is being watched.
        for (QDirIterator art(scratch.path("second/art"), QDir::Files, QDirIterator::Subdirectories);
             art.hasNext();)
            QVERIFY(QFile::remove(art.next()));

        editor.triggerWithFile("lessons-folder", scratch.path("second"));
        VERIFY_CONTAINS(window.bench().notices.text(), "picture.png is not in the lesson's folder");
        VERIFY_CONTAINS(window.bench().notices.text(), "wall.png");
    }

    void ownCodeIsARowThatIsGradedAndSurvivesItsFaults()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(4, 4), 0, 0), cornerAt(solidImage(3, 3), 20, 0)});
        editor.trigger("write-method");
        const Evaluator &evaluator = editor.window.bench().evaluator;
        auto &code = editor.find<QPlainTextEdit>("ownCode");
        const auto write = [&](const char *text) {
            code.setPlainText(text);
            QTRY_VERIFY_WITH_TIMEOUT(!isWorking(editor.window) && evaluator.isSettled(), 60'000);
        };
        write("function test(a, b) {\n  return nothing;\n}");
        VERIFY_CONTAINS(editor.label("codeMessage"), "line 2: ReferenceError");
        VERIFY_CONTAINS(editor.label("codeMessage"), "nothing is not defined. Check");
        QCOMPARE(code.extraSelections().at(0).cursor.blockNumber(), 1);
        write("function test(a) { return a.heigth > 0; }");
        VERIFY_CONTAINS(editor.label("codeMessage"), "a.heigth does not exist");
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
    }

    void codeThatCrashesIsAnErrorBeforeAndAfterARestart()
    {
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
        folder.write("mine.hitlab", contentsOf(":/lessons/boxes.hitlab"));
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
        VERIFY_CONTAINS(moment.notices.text(), "hitTestObject reports a hit, but no pixels collide");
        QVERIFY(moment.window.focusWidget() != &moment.canvas);
        QTest::keyClick(&view, Qt::Key_Space);
        window.advance(5);
        QTest::keyClick(&view, Qt::Key_Space);
        QVERIFY(moment.document.project() == window.game().scene().project);
        QCOMPARE(editor.document.project().sprites.size(), 1);
    }

    void editingALessonStartsFromItsOwnSceneWithTheVerdictsShown()
    {
        Editor editor;
        editor.trigger("lessons");
        auto &window = editor.find<MainWindow>("lessonWindow");
        const auto position = [&] { return window.bench().document.project().sprites.last().pose.position; };
        const auto hasVerdict = [&] { return window.bench().evaluator.row(0).result.has_value(); };
        const auto closeEditor = [&] {
            delete window.findChild<QDialog *>("lessonEditor");
            QApplication::processEvents();
        };
        settle(window);
        const Vec2 start = position();
        editor.trigger("edit-lesson");
        settle(window);
        QVERIFY(hasVerdict());
        closeEditor();
        QVERIFY(!hasVerdict());

        push(window, "answer0");
        moveTo(start + Vec2{3, 4})(window);
        editor.trigger("edit-lesson");
        QCOMPARE(position(), start);
        closeEditor();
    }
};

HITLAB_SUITE(LessonsTest)

} // namespace hitlab::test

#include "lessons_test.moc"
