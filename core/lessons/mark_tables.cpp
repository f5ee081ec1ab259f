#include "core/lessons/mark_tables.h"

namespace hitlab {

namespace {

/// Protects text from being read as a formula or a number. A spreadsheet keeps a cell as text if it starts
/// with a letter or an apostrophe.
QString keptAsText(const QString &text)
{
    return text.isEmpty() || text.front().isLetter() ? text : QString(u'\'' + text);
}

QString csvCell(QString text)
{
    const bool isPlain = std::ranges::all_of(text, [](QChar letter) { return letter.isLetterOrNumber(); });
    return isPlain ? text : QString(u'"' + text.replace(u'"', "\"\"") + u'"');
}

} // namespace

MarkTable totalsTable(const ClassMarks &marks)
{
    MarkTable rows{{Tr::tr("Student"), Tr::tr("Lessons started"), Tr::tr("Predictions right"),
                    Tr::tr("Tasks solved"), Tr::tr("Own method"), Tr::tr("Wrong when graded again"),
                    Tr::tr("Report")}};
    for (const StudentMarks &student : marks.students) {
        QStringList overruled;
        for (const QuestionMarks &lesson : marks.questions) {
            if (!student.lessons.value(lesson.id).overruled.isEmpty())
                overruled += lesson.title;
        }
        rows.append({student.name, QString::number(student.lessons.size()),
                     QString::number(student.predictionsRight()), QString::number(student.tasksSolved()),
                     student.hasOwnMethod ? "1" : "0", overruled.join(u"; "), student.file});
    }
    return rows;
}

MarkTable fullTable(const ClassMarks &marks)
{
    MarkTable rows = totalsTable(marks);
    for (const QuestionMarks &lesson : marks.questions) {
        rows.first() += {Tr::tr("%1: prediction").arg(lesson.title), Tr::tr("%1: task").arg(lesson.title)};
        for (qsizetype row = 1; const StudentMarks &student : marks.students) {
            const auto mark = student.lessons.find(lesson.id);
            rows[row++] += mark == student.lessons.end()
                               ? QStringList(2)
                               : QStringList{mark->hasPredictedRight ? "1" : "0", mark->isSolved ? "1" : "0"};
        }
    }
    return rows;
}

MarkTable questionsTable(const ClassMarks &marks)
{
    QList<QuestionMarks> questions = marks.questions;
    std::ranges::stable_sort(questions, std::greater(), &QuestionMarks::wrong);
    MarkTable rows{{Tr::tr("Lesson"), Tr::tr("Wrong predictions"), Tr::tr("Commonest wrong answer"),
                    Tr::tr("Question")}};
    for (const QuestionMarks &one : std::as_const(questions)) {
        if (one.wrong > 0)
            rows.append({one.title, Tr::tr("%1 of %2").arg(one.wrong).arg(one.answered),
                         one.commonestWrongAnswer, one.question.simplified()});
    }
    return rows;
}

QByteArray marksCsv(const ClassMarks &marks)
{
    ClassMarks shown = marks;
    for (StudentMarks &student : shown.students)
        std::tie(student.name, student.file) = std::pair(keptAsText(student.name), keptAsText(student.file));
    for (QuestionMarks &lesson : shown.questions)
        lesson.title = keptAsText(lesson.title);
    // Excel reads UTF-8 only after a byte-order mark.
    QString text(QChar::ByteOrderMark);
    for (QStringList row : fullTable(shown)) {
        std::ranges::transform(row, row.begin(), csvCell);
        text += row.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace hitlab
