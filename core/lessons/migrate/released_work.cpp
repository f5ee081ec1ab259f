#include "core/lessons/migrate/released_work.h"
#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace hitlab {

namespace {

constexpr auto releasedSolvedKey = "lessons/done";

/// Returns the path under which older Hitlab versions stored a student's work on this lesson in the settings.
/// Those versions had a number in the file name of each built-in lesson. The lessons' answers were in the
/// same order as now, so the stored answer indices are still valid.
QString releasedPath(const Lesson &lesson)
{
    const QStringList ids{"boxes",      "overlap",  "scan",        "alpha",      "rotation",
                          "difference", "accuracy", "blocks",      "shapes",     "bits",
                          "tunnelling", "choosing", "write-boxes", "write-scan", "off-by-one"};
    const qsizetype index = ids.indexOf(lesson.id);
    return index < 0 ? lesson.path
                     : QStringLiteral(":/lessons/%1-%2.md").arg(index + 1, 2, 10, QChar(u'0')).arg(lesson.id);
}

QString releasedKey(const Lesson &lesson)
{
    return "lessons/"
           + QCryptographicHash::hash(releasedPath(lesson).toUtf8(), QCryptographicHash::Sha1).toHex();
}

struct ReportElement {
    QString tag;
    QString style;
    QString text;
};

QList<ReportElement> elementsOf(const QString &page)
{
    static const QRegularExpression element(R"re(<(h[1-3]|p|pre) class="(\w*)">([^<]*)</\1>)re");
    QList<ReportElement> elements;
    for (const QRegularExpressionMatch &match : element.globalMatch(page))
        elements.append({match.captured(1), match.captured(2),
                         match.captured(3)
                             .replace("&lt;", "<")
                             .replace("&gt;", ">")
                             .replace("&quot;", "\"")
                             .replace("&amp;", "&")});
    return elements;
}

QString afterColon(const QString &text)
{
    static const QRegularExpression colon("[:：]");
    return text.mid(text.indexOf(colon) + 1).trimmed();
}

/// Reads one lesson's section of an old report. The heading is followed by the question, the prediction, the
/// task, whether it was solved, and any code.
LessonRecord recordIn(const QList<ReportElement> &section)
{
    static const QRegularExpression quoted("“(.*)”.*“(.*)”");
    // Old reports spell one Chinese title differently, so convert it to the current spelling.
    LessonRecord record{.title = section.first().text.section(u' ', 1).replace("位遮罩", "位掩码")};
    if (section.size() < 5)
        return record;
    const QRegularExpressionMatch wrong = quoted.match(section[2].text);
    const bool isRight = section[2].style == u"good";
    record.question = section[1].text;
    record.answer = isRight ? afterColon(section[2].text) : wrong.captured(1);
    record.rightAnswer = isRight ? *record.answer : wrong.captured(2);
    record.isSolved = section[4].style == u"good";
    for (const ReportElement &element : section) {
        if (element.tag == u"pre")
            record.solvingCode = std::exchange(record.code, element.text);
    }
    return record;
}

} // namespace

Result<Workbook> readReleasedReport(const QString &page)
{
    const QList<ReportElement> elements = elementsOf(page);
    if (elements.isEmpty() || elements.first().tag != u"h1" || !elements.first().text.startsWith(u"Hitlab"))
        return Error{Tr::tr("it is not a Hitlab report")};
    // Reject a page that is truncated or has h3 elements. Only the current report format has h3 elements, so
    // a page with them is a current report that has lost its embedded data.
    if (!page.contains(u"</html>") || std::ranges::count(elements, "h3", &ReportElement::tag) > 0)
        return Error{Tr::tr("the report is damaged or cut off")};
    QList<QList<ReportElement>> sections;
    for (const ReportElement &element : elements) {
        if (element.tag == u"h2")
            sections.emplace_back();
        if (!sections.isEmpty())
            sections.last() += element;
    }
    Workbook workbook{afterColon(elements.first().text)};
    for (const QList<ReportElement> &section : std::as_const(sections)) {
        if (const LessonRecord record = recordIn(section); record.answer)
            workbook.records[record.title] = record;
    }
    return workbook;
}

QString releasedStudent()
{
    return QSettings().value("lessons/name").toString().simplified();
}

QStringList releasedLessonFolders()
{
    QStringList folders;
    for (const QString &path : QSettings().value(releasedSolvedKey).toStringList()) {
        if (!path.startsWith(u':'))
            folders += QFileInfo(path).path();
    }
    folders.removeDuplicates();
    return folders;
}

std::optional<LessonRecord> releasedRecord(const Lesson &lesson)
{
    const QSettings settings;
    const QVariantMap kept = settings.value(releasedKey(lesson)).toMap();
    LessonRecord record{.isSolved =
                            settings.value(releasedSolvedKey).toStringList().contains(releasedPath(lesson)),
                        .picture = kept.value("picture").toByteArray(),
                        .scene = kept.value("scene").toByteArray(),
                        .code = kept.value("code").toString(),
                        .grade = kept.value("grade").toString(),
                        .solvingCode = kept.value("solvingCode").toString(),
                        .solvingGrade = kept.value("solvingGrade").toString()};
    if (const int answer = kept.value("answer", -1).toInt(); answer >= 0 && answer < lesson.answers.size())
        record.answer = lesson.answers[answer];
    if (kept.contains("sweepStep"))
        record.sweepStep = kept.value("sweepStep").toDouble();
    record.describe(lesson);
    return record.answer || record.isSolved || !record.scene.isEmpty() ? std::optional(record) : std::nullopt;
}

void removeReleasedRecord(const Lesson &lesson)
{
    QSettings settings;
    settings.remove(releasedKey(lesson));
    QStringList solved = settings.value(releasedSolvedKey).toStringList();
    solved.removeAll(releasedPath(lesson));
    settings.setValue(releasedSolvedKey, solved);
}

} // namespace hitlab
