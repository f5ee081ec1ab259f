#pragma once

#include "core/base/json.h"
#include "core/lessons/lesson.h"

namespace hitlab {

/// How far a student has got with one lesson.
struct LessonRecord {
    /// These fields hold the lesson as the student saw it, in plain text, so that a report can be made or
    /// marked without the lesson's files.
    QString path;
    QString title;
    QString question;
    QString rightAnswer;
    QString task;

    /// The text of the student's first prediction. Later ones are not marked.
    std::optional<QString> answer;
    bool isSolved = false;
    /// A PNG of the scene at the time when the task was solved.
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
    /// The student's name. Empty until one has been entered.
    QString student;
    /// The code that the student wrote in the Code panel outside any lesson.
    QString ownCode;
    /// The student's progress in each lesson, by lesson id.
    QMap<QString, LessonRecord> records;
    /// A random id. It shows whether two reports with the same student name come from one student or from
    /// two. Empty until the workbook is first stored.
    QString id;

    /// Returns the lesson's record. If the lesson's title has changed, the record is found by the lesson's
    /// file path.
    LessonRecord recordOf(const Lesson &lesson) const;
    void keep(const Lesson &lesson, const LessonRecord &record);
};

Json toJson(const Workbook &workbook);
Result<Workbook> workbookFromJson(const Json &json);

} // namespace hitlab
