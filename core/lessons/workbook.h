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

    /// The text of the first prediction, which is the one that counts.
    std::optional<QString> answer;
    bool isSolved = false;
    /// The scene when it was solved, as a PNG.
    QByteArray picture;
    /// The scene as it was left, as a project file whose paths lead from the lesson's folder.
    QByteArray scene;
    std::optional<double> sweepStep;
    /// As it was left.
    QString code;
    QString grade;
    /// As it was when it solved the task.
    QString solvingCode;
    QString solvingGrade;

    /// Takes the lesson's texts, and gives the prediction in its language.
    void describe(const Lesson &lesson);
    bool hasPredictedRight() const { return answer == rightAnswer; }
};

/// All of one student's work.
struct Workbook {
    /// Empty until the student has given a name.
    QString student;
    /// From the Code panel, outside any lesson.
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
