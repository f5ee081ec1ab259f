#include "core/lessons/workbook.h"
#include <QTextDocument>

namespace hitlab {

namespace {

constexpr int workbookVersion = 1;

QString withoutMarkdown(const QString &markdown)
{
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownNoHTML);
    return document.toPlainText().remove(QChar::ObjectReplacementCharacter);
}

constexpr std::array<std::pair<const char *, QString LessonRecord::*>, 9> recordTexts{
    {{"path", &LessonRecord::path},
     {"title", &LessonRecord::title},
     {"question", &LessonRecord::question},
     {"rightAnswer", &LessonRecord::rightAnswer},
     {"task", &LessonRecord::task},
     {"code", &LessonRecord::code},
     {"grade", &LessonRecord::grade},
     {"solvingCode", &LessonRecord::solvingCode},
     {"solvingGrade", &LessonRecord::solvingGrade}}};

Json recordJson(const LessonRecord &record)
{
    Json::Object members{{"answer", record.answer ? Json(*record.answer) : Json()},
                         {"solved", record.isSolved},
                         {"picture", QString::fromLatin1(record.picture.toBase64())},
                         {"scene", QString::fromUtf8(record.scene)},
                         {"sweepStep", record.sweepStep ? Json(*record.sweepStep) : Json()}};
    for (const auto &[key, member] : recordTexts)
        members.push_back({key, record.*member});
    return members;
}

LessonRecord recordFromJson(const Json &json)
{
    LessonRecord record{.answer = json["answer"].text(),
                        .isSolved = json["solved"].boolean().value_or(false),
                        .picture =
                            QByteArray::fromBase64(json["picture"].text().value_or(QString()).toLatin1()),
                        .scene = json["scene"].text().value_or(QString()).toUtf8(),
                        .sweepStep = json["sweepStep"].number()};
    for (const auto &[key, member] : recordTexts)
        record.*member = json[key].text().value_or(QString());
    return record;
}

/// Returns the key of the lesson's record in `workbook.records`. That is the lesson's id, unless the record
/// is stored under an earlier id of the same lesson file. The record need not exist yet.
QString keyOf(const Workbook &workbook, const Lesson &lesson)
{
    for (const auto &[id, record] : workbook.records.asKeyValueRange()) {
        // Match by path only if the question is the same too, since the folder may now hold another course
        // with the same file names.
        if (!workbook.records.contains(lesson.id) && record.path == lesson.path
            && record.question == withoutMarkdown(lesson.question))
            return id;
    }
    return lesson.id;
}

} // namespace

void LessonRecord::describe(const Lesson &lesson)
{
    // If the student's answer is no longer one of the lesson's answers, leave it marked right or wrong as it
    // was before.
    if (const int index =
            answer ? lesson.answerIndices.value(*answer, hasPredictedRight() ? lesson.rightAnswer : -1) : -1;
        index >= 0)
        answer = lesson.answers[index];
    path = lesson.path;
    title = lesson.title;
    question = withoutMarkdown(lesson.question);
    rightAnswer = lesson.answers[lesson.rightAnswer];
    task = withoutMarkdown(lesson.task);
}

LessonRecord Workbook::recordOf(const Lesson &lesson) const
{
    LessonRecord record = records.value(keyOf(*this, lesson));
    record.describe(lesson);
    return record;
}

void Workbook::keep(const Lesson &lesson, const LessonRecord &record)
{
    records.remove(keyOf(*this, lesson));
    records[lesson.id] = record;
}

Json toJson(const Workbook &workbook)
{
    Json::Object records;
    for (const auto &[id, record] : workbook.records.asKeyValueRange())
        records.push_back({id, recordJson(record)});
    return Json::Object{{"version", workbookVersion},
                        {"student", workbook.student},
                        {"id", workbook.id},
                        {"ownCode", workbook.ownCode},
                        {"lessons", records}};
}

Result<Workbook> workbookFromJson(const Json &json)
{
    if (json["version"].number() > workbookVersion)
        return Error{Tr::tr("it was saved by a newer Hitlab")};
    if (json["version"].number() != workbookVersion || !json["lessons"].isObject())
        return Error{Tr::tr("it does not hold a student's work")};
    Workbook workbook{json["student"].text().value_or(QString()), json["ownCode"].text().value_or(QString())};
    workbook.id = json["id"].text().value_or(QString());
    for (const Json::Member &lesson : json["lessons"].members())
        workbook.records[lesson.key] = recordFromJson(lesson.value);
    return workbook;
}

} // namespace hitlab
