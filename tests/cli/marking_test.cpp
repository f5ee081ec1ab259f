#include "core/lessons/report.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QJsonObject>

namespace hitlab::test {

/// `hitlab mark` on a class of generated reports.
class MarkingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    /// The student predicts the first `right` lessons right and the rest of five wrong, and claims the code
    /// as solved.
    static QByteArray reportOf(const QString &name, int right, bool isCodeRight, const QString &language = {})
    {
        const QList<Course> courses = builtInCourses(language);
        Workbook workbook{name};
        for (int index = 0; index < 5; ++index) {
            const Lesson &lesson = courses.first().lessons[index];
            const int wrong = lesson.rightAnswer == 0 ? 1 : 0;
            LessonRecord record{.answer = lesson.answers[index < right ? lesson.rightAnswer : wrong],
                                .isSolved = true};
            record.solvingCode = record.code =
                isCodeRight ? lesson.reference.modelAnswer
                            : QString(lesson.reference.modelAnswer).replace("height", "width");
            workbook.keep(lesson, record);
        }
        return lessonReport(workbook, courses);
    }
    CommandRun mark() const
    {
        return runCommand({"mark", QDir().relativeFilePath(m_scratch->path("class")), "--csv",
                           m_scratch->path("marks.csv"), "--json"});
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aClassOfThirty()
    {
        for (int number = 0; number < 30; ++number) {
            const QByteArray report =
                reportOf(QString(number % 3 == 0 ? "学生 %1" : "Student %1").arg(number), number % 6,
                         number % 4 != 0, number % 3 == 0 ? "zh_CN" : "en");
            const std::array<QByteArray, 3> damaged{report.left(report.size() - 200),
                                                    QByteArray(report).replace("value=\"e", "value=\"A"),
                                                    "<html>Timetable</html>"};
            m_scratch->write(QString("class/%1/report.html").arg(number),
                             number < 27 ? report : damaged.at(number - 27));
        }
        const CommandRun run = mark();
        const QJsonObject marks = run.json();
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(marks["students"].toArray().size(), 27);
        for (const QJsonValue student : marks["students"].toArray()) {
            const int number = student["file"].toString().section(u'/', 0, 0).toInt();
            QCOMPARE(student["predictionsRight"].toInt(), number % 6);
            QCOMPARE(student["tasksSolved"].toInt(), number % 4 != 0 ? 5 : 3);
        }
        for (const char *skipped :
             {"27/report.html: the report is damaged", "28/report.html: the report is damaged",
              "29/report.html: it is not a Hitlab report"})
            VERIFY_CONTAINS(run.err, skipped);
        const QJsonValue first = marks["questions"][0];
        QCOMPARE((QJsonArray{first["id"], first["wrong"], first["commonestWrongAnswer"]}),
                 (QJsonArray{"boxes", 5, "Miss"}));
        QCOMPARE(contentsOf(m_scratch->path("marks.csv")).count("\r\n"), 28);
    }

    void namesStayTextInASpreadsheet()
    {
        for (int number = 0; const char *name : {"=1+1", "007", "@SUM(A1)", "Li, \"Lei\"", "李雷"})
            m_scratch->write(QString("class/r%1.html").arg(++number), reportOf(name, 5, true));
        QCOMPARE(mark().exitCode, 0);
        const QByteArray csv = contentsOf(m_scratch->path("marks.csv"));
        QVERIFY(csv.startsWith("\xEF\xBB\xBFStudent,"));
        for (const char *row :
             {"\n\"'=1+1\",5,5,5,", "\n\"'007\",", "\n\"'@SUM(A1)\",", "\n\"Li, \"\"Lei\"\"\",", "\n李雷,"})
            VERIFY_CONTAINS(QString::fromUtf8(csv), row);
    }

    void codeThatNeverEndsIsStopped()
    {
        Workbook workbook{"Loop"};
        workbook.records["write-boxes"] = {
            .answer = "No", .isSolved = true, .code = "function test() { for (;;); }"};
        m_scratch->write("class/loop.html", lessonReport(workbook, builtInCourses()));
        VERIFY_CONTAINS(mark().json().value("students")[0]["lessons"][0]["overruled"].toString(),
                        "stopped after 2 seconds");
    }

    void aTeachersOwnLessonIsGradedAgainWhenItsFolderIsGiven()
    {
        m_scratch->write("lessons/mine.md", contentsOf(":/lessons/write-boxes.md"));
        m_scratch->write("lessons/mine.hitlab", contentsOf(":/lessons/boxes.hitlab"));
        const Course course = readCourse(m_scratch->path("lessons"));
        Workbook workbook{"Ann"};
        workbook.keep(course.lessons.first(),
                      {.answer = "No", .isSolved = true, .code = "function test() {}"});
        m_scratch->write("class/ann.html", lessonReport(workbook, {course}));
        VERIFY_CONTAINS(mark().err, "“Write the box test” was not found");
        QCOMPARE(
            runCommand({"mark", m_scratch->path("class"), "--lessons", m_scratch->path("lessons"), "--json"})
                .json()
                .value("students")[0]["tasksSolved"]
                .toInt(-1),
            0);
    }

    void reportsOfTheLastReleaseAreRead()
    {
        for (const QString language : {"en", "zh_CN"})
            m_scratch->write(
                "class/" + language + ".html",
                contentsOf(HITLAB_SOURCE_DIR "/tests/data/version-3/report-" + language + ".html"));
        const QJsonArray students = mark().json().value("students").toArray();
        QCOMPARE(students.size(), 2);
        for (const QJsonValue student : students) {
            // The box test was accepted with width in place of height.
            QCOMPARE((QJsonArray{student["name"], student["predictionsRight"], student["tasksSolved"]}),
                     (QJsonArray{"李雷", 3, 2}));
            QCOMPARE(student["lessons"][3]["id"].toString(), "write-boxes");
            QVERIFY(student["lessons"][3]["overruled"].isString());
        }
    }

    void aStudentWhoHandsInTwiceCountsOnceButTwoOfOneNameTwice()
    {
        const auto handIn = [&](const QString &file, const QString &id, const QStringList &lessons) {
            Workbook workbook{.student = "Tom", .id = id};
            for (const QString &lesson : lessons)
                workbook.records[lesson] = {.answer = "Miss", .isSolved = true};
            m_scratch->write("class/" + file, lessonReport(workbook, builtInCourses()));
        };
        handIn("a.html", "one", {"boxes", "overlap"});
        handIn("b.html", "one", {"boxes"});
        handIn("c.html", "another", {"boxes"});
        const CommandRun run = mark();
        const QJsonArray students = run.json().value("students").toArray();
        QCOMPARE(students.size(), 2);
        QCOMPARE((QJsonArray{students[0]["file"], students[1]["file"]}), (QJsonArray{"a.html", "c.html"}));
        QCOMPARE(run.json().value("questions")[0]["answered"].toInt(), 2);
        VERIFY_CONTAINS(run.err, "b.html is not counted");
        VERIFY_CONTAINS(run.err, "a.html and c.html have the same");
    }

    void aTranslationWithAnotherKeyIsPointedOut()
    {
        const QByteArray text = contentsOf(":/lessons/boxes.md");
        m_scratch->write("lessons/mine.md", text);
        m_scratch->write("lessons/mine.hitlab", contentsOf(":/lessons/boxes.hitlab"));
        const Course course = readCourse(m_scratch->path("lessons"));
        Workbook workbook{"Ann"};
        workbook.keep(course.lessons.first(), {.answer = "Miss"});
        m_scratch->write("class/ann.html", lessonReport(workbook, {course}));
        const auto warnings = [&](const QByteArray &translation) {
            m_scratch->write("lessons/zh_CN/mine.md", translation);
            return runCommand({"mark", m_scratch->path("class"), "--lessons", m_scratch->path("lessons")})
                .err;
        };
        QCOMPARE(warnings(text), "");
        VERIFY_CONTAINS(warnings(QByteArray(text).replace("[x]", "[ ]").replace("[ ] Miss", "[x] Miss")),
                        "different positions");
    }
};

HITLAB_SUITE(MarkingTest)

} // namespace hitlab::test

#include "marking_test.moc"
