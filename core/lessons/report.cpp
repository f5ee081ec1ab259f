#include "core/lessons/report.h"

#include "core/base/language.h"

#include "core/base/text_encoding.h"
#include "core/lessons/migrate/released_work.h"
#include <QDate>
#include <QRegularExpression>

namespace hitlab {

namespace {

/// Wraps the text in an HTML element. All text is escaped here, so nothing that anyone typed becomes markup.
QString htmlElement(const char *tag, const QString &text, const char *style = "")
{
    return QStringLiteral("<%1 class=\"%2\">%3</%1>\n")
        .arg(QLatin1String(tag), QLatin1String(style), text.toHtmlEscaped());
}

/// The id of a report's last element, which holds the work as Base64-encoded JSON for marking.
constexpr auto workElement = "hitlab-work";

QString lessonSection(const QString &heading, const LessonRecord &record)
{
    QString html = htmlElement("h3", heading);
    if (!record.answer)
        return html + htmlElement("p", Tr::tr("Not started."), "open");
    html += htmlElement("p", record.question);
    html += record.hasPredictedRight()
                ? htmlElement("p", Tr::tr("Right. The prediction was: %1").arg(*record.answer), "good")
                : htmlElement("p",
                              Tr::tr("Wrong. The prediction was “%1”, and the answer is “%2”.")
                                  .arg(*record.answer, record.rightAnswer),
                              "bad");
    html += htmlElement("p", record.task);
    html += record.isSolved ? htmlElement("p", Tr::tr("The task is solved."), "good")
                            : htmlElement("p", Tr::tr("The task is not solved yet."), "open");
    if (!record.picture.isEmpty())
        html +=
            QStringLiteral("<img alt=\"%1\" src=\"data:image/png;base64,%2\">\n")
                .arg(Tr::tr("The solved scene").toHtmlEscaped(), QLatin1String(record.picture.toBase64()));
    if (!record.solvingCode.isEmpty() && record.solvingCode != record.code)
        html += htmlElement("pre", record.solvingCode) + htmlElement("p", record.solvingGrade)
                + htmlElement("p", Tr::tr("That code solved the task. It has since been changed to this:"));
    if (!record.code.isEmpty())
        html += htmlElement("pre", record.code) + htmlElement("p", record.grade);
    return html;
}

QString summaryOf(const QList<LessonRecord> &records)
{
    return htmlElement("p",
                       Tr::tr("Predictions right: %1 of %3. Tasks solved: %2 of %3.")
                           .arg(countText(std::ranges::count_if(records, &LessonRecord::hasPredictedRight)),
                                countText(std::ranges::count_if(records, &LessonRecord::isSolved)),
                                countText(records.size())));
}

/// Returns the HTML for one course. Empty if the course has not been started.
QString courseSection(const QString &title, const QList<LessonRecord> &records)
{
    if (std::ranges::none_of(records, [](const LessonRecord &record) { return record.answer.has_value(); }))
        return {};
    QString html = htmlElement("h2", title) + summaryOf(records);
    for (int number = 0; const LessonRecord &record : records)
        html += lessonSection(QString::number(++number) + ". " + record.title, record);
    return html;
}

} // namespace

QByteArray lessonReport(Workbook workbook, const QList<Course> &courses)
{
    QString sections;
    QSet<QString> listed;
    for (const Course &course : courses) {
        QList<LessonRecord> records;
        for (const Lesson &lesson : course.lessons) {
            records += workbook.recordOf(lesson);
            workbook.keep(lesson, records.last());
            listed += lesson.id;
        }
        sections += courseSection(course.title, records);
    }
    workbook.records.removeIf([](const auto &entry) { return !entry.value().answer; });
    QList<LessonRecord> others;
    for (const auto &[id, record] : workbook.records.asKeyValueRange()) {
        if (!listed.contains(id))
            others += record;
        // Leave out the fields that marking does not need. A path could also reveal the student's account
        // name.
        record.picture.clear();
        record.scene.clear();
        record.path.clear();
    }
    sections += courseSection(Tr::tr("Other lessons"), others);
    if (!workbook.ownCode.isEmpty())
        sections += htmlElement("h2", Tr::tr("My own method")) + htmlElement("pre", workbook.ownCode);
    sections += QStringLiteral("<data class=\"%1\" value=\"%2\"></data>\n")
                    .arg(QLatin1String(workElement), QLatin1String(toJson(workbook).toText().toBase64()));

    const QString title = Tr::tr("Hitlab lessons: %1").arg(workbook.student);
    const QString summary = Tr::tr("Saved on %1.").arg(QDate::currentDate().toString(Qt::ISODate));
    return ("<!DOCTYPE html>\n<html lang=\"" + installedLanguage().replace(u'_', u'-')
            + "\">\n<meta charset=\"utf-8\">\n" + htmlElement("title", title)
            + "<style>\nbody { font: 16px/1.5 sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em; "
              "}\n"
              "h3 { border-top: 1px solid #ccc; padding-top: 1em; }\n"
              "img { max-width: 100%; max-height: 16em; }\n"
              "pre { background: #f3f3f3; padding: 1em; white-space: pre-wrap; }\n"
              ".good { color: #096b3b; font-weight: bold; }\n.bad { color: #b3261e; font-weight: bold; "
              "}\n.open { color: #666; }\n</style>\n"
            + htmlElement("h1", title) + htmlElement("p", summary) + sections + "</html>\n")
        .toUtf8();
}

Result<Workbook> readReport(const QByteArray &html)
{
    static const QRegularExpression work(
        QStringLiteral("<data class=\"%1\" value=\"([^\"]*)\">").arg(QLatin1String(workElement)));
    const QString page = QString::fromUtf8(decodeText(html).utf8);
    const QRegularExpressionMatch found = work.match(page);
    if (!found.hasMatch())
        return readReleasedReport(page);
    const Result<Json> json = Json::parse(QByteArray::fromBase64(found.captured(1).toLatin1()));
    return json ? workbookFromJson(*json) : Error{Tr::tr("the report is damaged")};
}

} // namespace hitlab
