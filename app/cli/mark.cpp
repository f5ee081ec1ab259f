#include "app/cli/output.h"
#include "core/base/language.h"
#include "core/lessons/course.h"
#include "core/lessons/mark_tables.h"

namespace hitlab::cli {

namespace {

Json studentJson(const StudentMarks &student)
{
    Json::Array lessons;
    for (const auto &[id, mark] : student.lessons.asKeyValueRange())
        lessons.emplace_back(
            Json::Object{{"id", id},
                         {"predictedRight", mark.hasPredictedRight},
                         {"solved", mark.isSolved},
                         {"overruled", mark.overruled.isEmpty() ? Json() : Json(mark.overruled)}});
    return Json::Object{{"name", student.name},
                        {"file", student.file},
                        {"predictionsRight", student.predictionsRight()},
                        {"tasksSolved", student.tasksSolved()},
                        {"ownMethod", student.hasOwnMethod},
                        {"lessons", lessons}};
}

Json questionJson(const QuestionMarks &one)
{
    return Json::Object{{"id", one.id},
                        {"title", one.title},
                        {"answered", one.answered},
                        {"wrong", one.wrong},
                        {"commonestWrongAnswer", one.commonestWrongAnswer}};
}

QString printableTable(MarkTable rows)
{
    for (QStringList &row : rows)
        std::ranges::transform(row, row.begin(), printable);
    return tableText(rows);
}

Result<Report> runMark(const Arguments &arguments)
{
    QList<Course> courses;
    for (const QString &folder : arguments.values("lessons")) {
        courses += readCourse(folder, installedLanguage());
        if (!courses.last().errors.isEmpty())
            return Error{courses.last().errors.first()};
    }
    const Result<ClassMarks> marks =
        markReports(arguments.inputs.first(), lessonsOf(builtInCourses(installedLanguage()) + courses));
    if (!marks)
        return marks.error();
    for (const QString &skipped : marks->skipped)
        arguments.warn(Tr::tr("Skipped %1").arg(skipped));
    std::ranges::for_each(marks->warnings, arguments.warn);
    if (const Status written =
            arguments.has("csv") ? writeForFlag(arguments, "csv", marksCsv(*marks)) : Success{};
        !written)
        return written.error();
    Json::Array students;
    Json::Array questions;
    std::ranges::transform(marks->students, std::back_inserter(students), studentJson);
    std::ranges::transform(marks->questions, std::back_inserter(questions), questionJson);
    return Report{Json::Object{{"students", students}, {"questions", questions}, {"skipped", marks->skipped}},
                  printableTable(totalsTable(*marks)) + u'\n' + printableTable(questionsTable(*marks))};
}

} // namespace

Command markCommand()
{
    return {"mark",
            "FOLDER",
            1,
            1,
            Tr::tr("Mark a folder of students' reports, and grade their code again"),
            {{"csv", "F", Tr::tr("Also write the marks as a CSV file")},
             {"lessons", "FOLDER",
              Tr::tr("A folder of your own lessons that the students took; may be repeated"), true}},
            runMark};
}

} // namespace hitlab::cli
