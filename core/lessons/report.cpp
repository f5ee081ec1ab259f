#include "core/lessons/report.h"

#include "core/base/language.h"

#include <QDate>
#include <QTextDocument>

namespace hitlab {

namespace {

/// All text goes through this, so nothing that anyone typed becomes markup.
QString htmlElement(const char *tag, const QString &text, const char *style = "")
{
    return QStringLiteral("<%1 class=\"%2\">%3</%1>\n")
        .arg(QLatin1String(tag), QLatin1String(style), text.toHtmlEscaped());
}

QString withoutMarkdown(const QString &markdown)
{
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownNoHTML);
    return document.toPlainText();
}

QString lessonSection(qsizetype number, const Lesson &lesson, const LessonRecord &record)
{
    QString html = htmlElement("h2", QString::number(number) + ". " + lesson.title);
    if (!record.answer)
        return html + htmlElement("p", Tr::tr("Not started."), "open");
    const QString said = lesson.answers.value(*record.answer);
    html += htmlElement("p", withoutMarkdown(lesson.question));
    html += record.answer == lesson.rightAnswer
                ? htmlElement("p", Tr::tr("Right. The prediction was: %1").arg(said), "good")
                : htmlElement("p",
                              Tr::tr("Wrong. The prediction was “%1”, and the answer is “%2”.")
                                  .arg(said, lesson.answers[lesson.rightAnswer]),
                              "bad");
    html += htmlElement("p", withoutMarkdown(lesson.task));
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

} // namespace

QByteArray lessonReport(const QString &learner, const QList<Lesson> &lessons,
                        const QList<LessonRecord> &records)
{
    qsizetype right = 0;
    QString sections;
    for (qsizetype i = 0; i < lessons.size(); ++i) {
        right += records[i].answer == lessons[i].rightAnswer ? 1 : 0;
        sections += lessonSection(i + 1, lessons[i], records[i]);
    }
    const QString title = Tr::tr("Hitlab lessons: %1").arg(learner);
    const QString summary =
        Tr::tr("Predictions right: %1 of %3. Tasks solved: %2 of %3. Saved on %4.")
            .arg(countText(right), countText(std::ranges::count_if(records, &LessonRecord::isSolved)),
                 countText(lessons.size()), QDate::currentDate().toString(Qt::ISODate));
    return ("<!DOCTYPE html>\n<html lang=\"" + installedLanguage().replace(u'_', u'-')
            + "\">\n<meta charset=\"utf-8\">\n" + htmlElement("title", title)
            + "<style>\nbody { font: 16px/1.5 sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em; "
              "}\n"
              "h2 { font-size: 1.2em; border-top: 1px solid #ccc; padding-top: 1em; }\n"
              "img { max-width: 100%; max-height: 16em; }\n"
              "pre { background: #f3f3f3; padding: 1em; white-space: pre-wrap; }\n"
              ".good { color: #096b3b; font-weight: bold; }\n.bad { color: #b3261e; font-weight: bold; "
              "}\n.open { color: #666; }\n</style>\n"
            + htmlElement("h1", title) + htmlElement("p", summary) + sections + "</html>\n")
        .toUtf8();
}

} // namespace hitlab
