#include "core/lessons/course.h"
#include "core/lessons/marking.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include <QJSEngine>
#include <QJsonObject>
#include <QRegularExpression>

namespace hitlab::test {

/// Wrong code is never marked as solved.
class GradingTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    QJsonObject gradeOf(const QString &lesson, const QString &code) const
    {
        return runCommand({"grade", lesson, m_scratch.write("code.js", code.toUtf8()), "--json"}).json();
    }
    static QString modelAnswerOf(const QString &id)
    {
        return readLesson(":/lessons/" + id + ".md")->reference.modelAnswer;
    }

    /// The code with one token changed, in every way that a slip could.
    static QStringList mutantsOf(const QString &code)
    {
        const QList<std::pair<QString, QStringList>> slips{{"width", {"height"}},
                                                           {"height", {"width"}},
                                                           {R"(\bx\b(?![:,]|\+\+| =| <))", {"y"}},
                                                           {R"(\by\b(?![:,]|\+\+| =| <))", {"x"}},
                                                           {R"(\ba(?=\.|, x))", {"b"}},
                                                           {R"(\bb(?=\.|, x|\);))", {"a"}},
                                                           {R"(\bp(?=\.))", {"q"}},
                                                           {R"(\bq(?=\.))", {"p"}},
                                                           {" < ", {" <= ", " < -1 + "}},
                                                           {" > ", {" >= ", " > 1 + "}},
                                                           {R"( \+ )", {" - ", " + 1 + "}},
                                                           {" - ", {" + ", " - 1 - "}},
                                                           {R"( \* )", {" + "}},
                                                           {"/ 2", {">> 1", "/ 1"}},
                                                           {"&&", {"||"}},
                                                           {"max", {"min"}},
                                                           {"min", {"max"}},
                                                           {"= left;", {"= left + 1;"}},
                                                           {"= top;", {"= top + 1;"}},
                                                           {"true", {"false"}},
                                                           {"false", {"true"}},
                                                           {"12", {"11", "13"}}};
        QStringList mutants;
        for (const auto &[pattern, replacements] : slips) {
            for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(code)) {
                for (const QString &replacement : replacements)
                    mutants +=
                        QString(code).replace(match.capturedStart(), match.capturedLength(), replacement);
            }
        }
        return mutants;
    }

    /// The verdicts for the same 4,000 random pairs of sprites.
    static QString randomVerdicts(const QString &code)
    {
        return QJSEngine()
            .evaluate(
                code
                + QStringLiteral(
                    "var seed = 1, verdicts = '';"
                    "function dice(n) { seed = seed * 48271 % 2147483647; return seed % n; }"
                    "function sprite() {"
                    "  const s = {x: dice(18) - 9, y: dice(18) - 9, width: 1 + dice(9), height: 1 + dice(9)};"
                    "  s.alpha = new Uint8Array(s.width * s.height).map(() => [0, 0, 0, 1, 255][dice(5)]);"
                    "  return s;"
                    "}"
                    "for (let i = 0; i < 4000; i++) verdicts += test(sprite(), sprite()) ? 1 : 0;"
                    "verdicts"))
            .toString();
    }

private slots:
    void everyMutantThatBehavesOtherwiseFails_data()
    {
        QTest::addColumn<QString>("id");
        for (const Lesson &lesson : lessonsOf(builtInCourses())) {
            if (lesson.hasCode())
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
        }
    }

    void everyMutantThatBehavesOtherwiseFails()
    {
        QFETCH(const QString, id);
        Lesson lesson = *readLesson(":/lessons/" + id + ".md");
        const QString answer = lesson.reference.modelAnswer;
        QVERIFY(markCode(lesson, {"answer", answer})->isSolved);
        QVERIFY(!markCode(lesson, {"start", lesson.startCode})->isSolved);
        // Two single pixels hide nearly every slip, so the test pairs have to find them all.
        QImage dot(1, 1, QImage::Format_ARGB32);
        dot.fill(Qt::black);
        const PosedSprite pixel({}, {{}, Art(dot)}, 1, {.pivot = Vec2{}});
        const QStringList mutants = mutantsOf(answer);
        QVERIFY(mutants.size() > 20);
        int survivors = 0;
        for (const QString &mutant : mutants) {
            const Result<Grade> grade = gradeCode({"mutant", mutant}, Pair(pixel, pixel), lesson.reference);
            if (grade && grade->wrong() == 0) {
                QVERIFY2(randomVerdicts(mutant) == randomVerdicts(answer), qPrintable(mutant));
                ++survivors;
            }
        }
        qInfo("%d of %d mutants fail, and the others behave like the answer",
              static_cast<int>(mutants.size()) - survivors, static_cast<int>(mutants.size()));
    }

    void theCommandTakesABuiltInLessonOrAFile()
    {
        QCOMPARE(gradeOf("write-boxes", modelAnswerOf("write-boxes"))["solved"], QJsonValue(true));
        QCOMPARE(gradeOf("write-boxes", modelAnswerOf("write-boxes").replace("height", "width"))["solved"],
                 QJsonValue(false));
        QCOMPARE(gradeOf(HITLAB_SOURCE_DIR "/resources/lessons/write-scan.md",
                         modelAnswerOf("write-scan"))["solved"],
                 QJsonValue(true));
        VERIFY_CONTAINS(gradeOf("off-by-one", "function test( {").value("reason").toString(), "code.js");
        VERIFY_CONTAINS(runCommand({"grade", "nothing", "code.js"}).err, "write-boxes, circles");
        VERIFY_CONTAINS(runCommand({"grade", "boxes", m_scratch.path("code.js")}).err, "asks for no code");
    }

    void codeForTheLessonsOwnSpritesIsToldWhereItFails()
    {
        const QJsonObject grade = gradeOf("write-boxes", "function test(a, b) { return a.x < b.x + 14 && b.x "
                                                         "< a.x + 30 && a.y < b.y + 26 && b.y < a.y + 20; }");
        QCOMPARE(grade["solved"], QJsonValue(false));
        VERIFY_CONTAINS(grade["reason"].toString(), "It is wrong when a is 9 x 3 at (37, -11)");
    }
};

HITLAB_SUITE(GradingTest)

} // namespace hitlab::test

#include "grading_test.moc"
