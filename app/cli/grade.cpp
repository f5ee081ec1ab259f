#include "app/cli/output.h"
#include "core/base/language.h"
#include "core/lessons/course.h"
#include "core/lessons/marking.h"
#include <QFileInfo>

namespace hitlab::cli {

namespace {

Result<Lesson> lessonNamed(const QString &name)
{
    if (QFileInfo(name).isFile())
        return readLesson(name, installedLanguage());
    QStringList withCode;
    for (const Lesson &lesson : lessonsOf(builtInCourses(installedLanguage()))) {
        if (lesson.id == name)
            return lesson;
        if (lesson.hasCode())
            withCode += lesson.id;
    }
    return Error{
        Tr::tr("there is no such file, and the built-in lessons with code are %1").arg(withCode.join(u", "))}
        .about(name);
}

Result<Report> runGrade(const Arguments &arguments)
{
    const Result<Lesson> lesson = lessonNamed(arguments.inputs[0]);
    const Result<Script> code = lesson ? Script::read(arguments.inputs[1]) : lesson.error();
    const Result<CodeMark> mark = code ? markCode(*lesson, *code) : code.error();
    if (!mark)
        return mark.error();
    return Report{
        Json::Object{{"solved", mark->isSolved}, {"reason", mark->reason}},
        (mark->isSolved ? Tr::tr("Solved. %1") : Tr::tr("Not solved. %1")).arg(printable(mark->reason))
            + u'\n'};
}

} // namespace

Command gradeCommand()
{
    return {"grade",
            "LESSON CODE.js",
            2,
            2,
            Tr::tr("Grade code against a lesson's file, or a built-in lesson such as write-boxes"),
            {},
            runGrade};
}

} // namespace hitlab::cli
