#pragma once

#include "core/lessons/workbook.h"

namespace hitlab {

struct CodeMark {
    bool isSolved = false;
    QString reason;
};

/// Grades code on the lesson's starting scene, as the lesson window does. Code that fails to run counts as
/// not solved; an Error means that the lesson itself is faulty.
Result<CodeMark> markCode(const Lesson &lesson, const Script &code, const Progress &progress = {});

struct LessonMark {
    bool hasPredictedRight = false;
    bool isSolved = false;
    /// Set if the report says that the task was solved, but its code fails when it is graded again. Explains
    /// the failure.
    QString overruled;
};

struct StudentMarks {
    QString name;
    /// The report's path, relative to the folder that is being marked.
    QString file;
    bool hasOwnMethod = false;
    /// The mark for each lesson that the student has started, by lesson id.
    QMap<QString, LessonMark> lessons;

    int predictionsRight() const;
    int tasksSolved() const;
};

/// How the class did with one lesson's question.
struct QuestionMarks {
    QString id;
    QString title;
    QString question;
    int answered = 0;
    int wrong = 0;
    QString commonestWrongAnswer;
};

struct ClassMarks {
    /// The students, sorted by name.
    QList<StudentMarks> students;
    /// The lessons that anyone has started, in the order of their courses.
    QList<QuestionMarks> questions;
    /// A message for each file that was skipped, with the cause.
    QStringList skipped;
    QStringList warnings;
};

/// Marks every .html file in the folder and below it. For a lesson that is not among `lessons`, the report's
/// own results are trusted.
Result<ClassMarks> markReports(const QString &folder, const QList<Lesson> &lessons,
                               const Progress &progress = {});

} // namespace hitlab
