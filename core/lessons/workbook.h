#pragma once

#include "core/base/json.h"
#include "core/lessons/lesson.h"

namespace hitlab {

/// How far a student has got with one lesson.
struct LessonRecord {
    /// The lesson as the student saw it, in plain text, for a report that is made or marked without its
    /// files.
    QString path;
    QString title;
    QString question;
    QString rightAnswer;
    QString task;

    /// The text of the student's first prediction. Later ones are not marked.
    std::optional<QString> answer;
    bool isSolved = false;
    /// The scene when it was solved, as a PNG.
    QByteArray picture;
    /// The scene as the student left it, as a project file with paths relative to the lesson's folder.
    QByteArray scene;
    std::optional<double> sweepStep;
    /// The code and its grade as the student left them.
    QString code;
    QString grade;
    /// The code and its grade at the time when the task was solved.
    QString solvingCode;
    QString solvingGrade;

    /// Copies the lesson's texts into the record, and translates the student's prediction into the lesson's
    /// language.
    void describe(const Lesson &lesson);
    bool hasPredictedRight() const { return answer == rightAnswer; }
};

/// All of one student's work.
struct Workbook {
    /// Empty until the student has given a name.
    QString student;
    /// The code that the student wrote in the Code panel outside any lesson.
    QString ownCode;
    /// By the lessons' ids.
    QMap<QString, LessonRecord> records;

    /// A lesson whose title has changed is found by its file.
    LessonRecord recordOf(const Lesson &lesson) const;
    void keep(const Lesson &lesson, const LessonRecord &record);
};

Json toJson(const Workbook &workbook);
Result<Workbook> workbookFromJson(const Json &json);

} // namespace hitlab
