#include "core/lessons/marking.h"
#include "core/base/files.h"
#include "core/base/natural_order.h"
#include "core/lessons/report.h"
#include "core/project/project_file.h"
#include <QDir>

namespace hitlab {

namespace {

bool isAboutCode(const Condition &condition)
{
    return condition.subject == u"code.wrong";
}

struct MarkedReport {
    StudentMarks student;
    /// The record of each started lesson, by lesson id.
    QMap<QString, LessonRecord> records;
    QString workbookId;
};

/// Counts the lessons started plus the tasks solved. This count never decreases, so of two reports by one
/// student, the one with the higher count is the later.
qsizetype progressOf(const MarkedReport &report)
{
    return report.records.size() + std::ranges::count_if(report.records.values(), &LessonRecord::isSolved);
}

class Marker

{
public:
    Marker(const QList<Lesson> &lessons, const Progress &progress) : m_lessons(lessons), m_progress(progress)
    {
    }

    Status add(const QString &file, const Workbook &workbook)
    {
        StudentMarks student{workbook.student, file, !workbook.ownCode.isEmpty()};
        QMap<QString, LessonRecord> records;

        for (const auto &[key, claimed] : workbook.records.asKeyValueRange()) {
            const Lesson *lesson = findLesson(key);
            LessonRecord record = claimed;
            if (!record.answer)
                continue;
            if (lesson)
                record.describe(*lesson);
            const QString id = lesson ? lesson->id : key;
            Result<LessonMark> mark =
                lesson ? regraded(*lesson, record) : LessonMark{.isSolved = record.isSolved};
            if (!mark)
                return mark.error();
            mark->hasPredictedRight = record.hasPredictedRight();
            student.lessons[id] = *mark;
            records[id] = record;
        }
        keepLatest({student, records, workbook.id});

        return Success{};
    }

    void skip(const QString &file, const Error &cause) { m_marks.skipped += cause.about(file).message; }

    ClassMarks finish()
    {
        for (const MarkedReport &report : std::as_const(m_reports)) {
            m_marks.students += report.student;
            for (const QString &id : report.records.keys())
                countAnswer(id, report.records[id]);
        }
        for (const Lesson &lesson : m_lessons) {
            if (!m_questions.contains(lesson.id))
                continue;
            m_marks.questions += m_questions.take(lesson.id);
            if (lesson.hasTwoKeys)
                m_marks.warnings +=
                    Tr::tr(
                        "The lesson “%1” and its translation mark answers at different positions as right. "
                        "Check that both mean the same answer.")
                        .arg(lesson.title);
        }
        for (const QuestionMarks &unknown : std::as_const(m_questions)) {
            m_marks.questions += unknown;
            m_marks.warnings +=
                Tr::tr("The lesson “%1” was not found, so its marks are those that the reports give.")
                    .arg(unknown.title);
        }
        std::ranges::stable_sort(m_marks.students, naturalLess, &StudentMarks::name);
        for (qsizetype index = 1; index < m_marks.students.size(); ++index) {
            if (const StudentMarks &one = m_marks.students[index];
                one.name == m_marks.students[index - 1].name)
                m_marks.warnings += Tr::tr("%1 and %2 have the same student's name.")
                                        .arg(m_marks.students[index - 1].file, one.file);
        }
        return m_marks;
    }

private:
    /// Adds the report. If the student has handed in twice, only the report that got further counts.
    void keepLatest(const MarkedReport &report)
    {
        const auto other = std::ranges::find_if(m_reports, [&](const MarkedReport &one) {
            return one.workbookId == report.workbookId && one.student.name == report.student.name;
        });
        if (other == m_reports.end() || report.workbookId.isEmpty()) {
            m_reports += report;
            return;
        }
        const QString dropped = progressOf(report) >= progressOf(*other)
                                    ? std::exchange(*other, report).student.file
                                    : report.student.file;
        m_marks.warnings +=
            Tr::tr(
                "%1 is not counted, because the same student also handed in %2, which got at least as far.")
                .arg(dropped, other->student.file);
    }

    /// Finds a lesson by id or by title, because a report in the old text-only format has no ids.
    const Lesson *findLesson(const QString &key) const
    {
        const auto found = std::ranges::find_if(
            m_lessons, [&](const Lesson &one) { return one.id == key || one.titles.contains(key); });
        return found == m_lessons.end() ? nullptr : &*found;
    }

    Result<LessonMark> regraded(const Lesson &lesson, const LessonRecord &record)
    {
        if (std::ranges::none_of(lesson.goal, isAboutCode))
            return LessonMark{.isSolved = record.isSolved};
        QString reason;
        for (const QString &code : {record.solvingCode, record.code}) {
            const std::pair key(lesson.id, code);
            if (!m_codeMarks.contains(key)) {
                const Result<CodeMark> fresh =
                    markCode(lesson, {Tr::tr("The student's code"), code}, m_progress.silent());
                if (!fresh)
                    return fresh.error();
                m_codeMarks[key] = *fresh;
            }
            if (m_codeMarks[key].isSolved)
                return LessonMark{.isSolved =
                                      record.isSolved || std::ranges::all_of(lesson.goal, isAboutCode)};
            reason = m_codeMarks[key].reason;
        }
        return LessonMark{.overruled = record.isSolved ? reason : QString()};
    }

    void countAnswer(const QString &id, const LessonRecord &record)
    {
        QuestionMarks &question = m_questions[id];
        std::tie(question.id, question.title, question.question) =
            std::tie(id, record.title, record.question);
        ++question.answered;
        if (record.hasPredictedRight())
            return;
        ++question.wrong;
        const QString answer = record.answer.value_or(QString());
        if (const int count = ++m_wrongAnswers[{id, answer}];
            count > m_wrongAnswers.value({id, question.commonestWrongAnswer}))
            question.commonestWrongAnswer = answer;
    }

    const QList<Lesson> &m_lessons;
    const Progress &m_progress;
    ClassMarks m_marks;
    QList<MarkedReport> m_reports;

    QMap<QString, QuestionMarks> m_questions;
    /// m_wrongAnswers counts how often each wrong answer was given, by lesson id and answer. m_codeMarks
    /// caches the mark for each piece of code, by lesson id and code.
    QHash<std::pair<QString, QString>, int> m_wrongAnswers;
    QHash<std::pair<QString, QString>, CodeMark> m_codeMarks;
};

} // namespace

Result<CodeMark> markCode(const Lesson &lesson, const Script &code, const Progress &progress)
{
    if (std::ranges::none_of(lesson.goal, isAboutCode))
        return Error{Tr::tr("this lesson asks for no code")}.about(lesson.path);
    const Result<OpenedProject> opened = openProject(lesson.scenePath());
    if (!opened)
        return opened.error();
    const Project &project = opened->scene.project;
    for (const Asset &asset : project.assets) {
        if (!asset.art->error.isEmpty())
            return Error{asset.art->error}.about(lesson.scenePath());
    }
    if (project.sprites.size() < 2)
        return Error{Tr::tr("a lesson's scene needs two sprites")}.about(lesson.scenePath());
    const Pair pair(opened->scene.posed(project.sprites.first()),
                    opened->scene.posed(project.sprites.last()));
    const Result<Grade> grade = gradeCode(code, pair, lesson.reference, progress);
    if (!grade)
        return CodeMark{.reason = grade.error().message};
    const Situation situation{.pair = pair, .grade = *grade};
    return CodeMark{
        std::ranges::all_of(lesson.goal,
                            [&](const Condition &one) { return !isAboutCode(one) || holds(one, situation); }),
        grade->text};
}

int StudentMarks::predictionsRight() const
{
    return static_cast<int>(std::ranges::count_if(lessons.values(), &LessonMark::hasPredictedRight));
}

int StudentMarks::tasksSolved() const
{
    return static_cast<int>(std::ranges::count_if(lessons.values(), &LessonMark::isSolved));
}

Result<ClassMarks> markReports(const QString &folder, const QList<Lesson> &lessons, const Progress &progress)
{
    constexpr qint64 mostReportBytes = 32 << 20;
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("there is no such folder")}.about(folder);
    QStringList files;
    for (const QString &path : filesBelow(QFileInfo(folder).absoluteFilePath(), {"*.html", "*.htm"}))
        files += QDir(folder).relativeFilePath(path);
    if (files.isEmpty())
        return Error{Tr::tr("there is no report here; reports are .html files")}.about(folder);
    std::ranges::sort(files, naturalLess);
    Marker marker(lessons, progress);
    for (qsizetype index = 0; index < files.size(); ++index) {
        progress.report(index, files.size());
        const Result<QByteArray> bytes = readFile(QDir(folder).filePath(files[index]), mostReportBytes);
        if (const Result<Workbook> workbook = bytes ? readReport(*bytes) : bytes.error(); !workbook)
            marker.skip(files[index], workbook.error());
        else if (const Status added = marker.add(files[index], *workbook); !added)
            return added.error();
        if (progress.isCancelled())
            return Progress::cancelledError();
    }
    return marker.finish();
}

} // namespace hitlab
