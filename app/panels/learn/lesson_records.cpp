#include "app/panels/learn/lesson_records.h"

#include <QCryptographicHash>
#include <QSettings>

namespace hitlab {

namespace {

/// The paths of the solved lessons.
constexpr auto solvedLessonsKey = "lessons/done";

QString recordKey(const Lesson &lesson)
{
    return "lessons/" + QCryptographicHash::hash(lesson.path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

LessonRecord recordOf(const Lesson &lesson)
{
    const QSettings settings;
    const QVariantMap kept = settings.value(recordKey(lesson)).toMap();
    LessonRecord record{.isSolved = settings.value(solvedLessonsKey).toStringList().contains(lesson.path),
                        .picture = kept.value("picture").toByteArray(),
                        .scene = kept.value("scene").toByteArray(),
                        .code = kept.value("code").toString(),
                        .grade = kept.value("grade").toString(),
                        .solvingCode = kept.value("solvingCode").toString(),
                        .solvingGrade = kept.value("solvingGrade").toString()};
    // The lesson may have been rewritten since.
    if (const int answer = kept.value("answer", -1).toInt(); answer >= 0 && answer < lesson.answers.size())
        record.answer = answer;
    if (kept.contains("sweepStep"))
        record.sweepStep = kept.value("sweepStep").toDouble();
    return record;
}

void keepRecord(const Lesson &lesson, const LessonRecord &record)
{
    QVariantMap kept{{"answer", record.answer.value_or(-1)},
                     {"picture", record.picture},
                     {"scene", record.scene},
                     {"code", record.code},
                     {"grade", record.grade},
                     {"solvingCode", record.solvingCode},
                     {"solvingGrade", record.solvingGrade}};
    if (record.sweepStep)
        kept["sweepStep"] = *record.sweepStep;
    QSettings settings;
    settings.setValue(recordKey(lesson), kept);
    QStringList solved = settings.value(solvedLessonsKey).toStringList();
    solved.removeAll(lesson.path);
    settings.setValue(solvedLessonsKey, record.isSolved ? solved << lesson.path : solved);
}

void forgetRecord(const Lesson &lesson)
{
    keepRecord(lesson, {});
}

} // namespace hitlab
