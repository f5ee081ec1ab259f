#pragma once

#include "core/lessons/goal.h"

// resources/docs/learning.md describes the files. All texts are Markdown.
namespace hitlab {

struct Lesson {
    /// Of its Markdown file, in whichever language the lesson was read.
    QString path;
    QString title;
    QString introduction;

    QString question;
    QStringList answers;
    int rightAnswer = 0;
    QString explanation;

    QString task;
    std::vector<Condition> goal;
    QString hint;
    QString takeaway;

    /// The row to select, or nullptr; and the panels to open once the prediction is made.
    const Method *method = nullptr;
    QStringList panels;
    /// With a path, the sweep is among them.
    std::optional<SweepPath> sweep;
    /// The ids of the table's rows. A lesson that names none shows all methods and all tools.
    QStringList methods;
    /// With the panel "code": what it starts with, and what it is graded against.
    QString startCode;
    Reference reference = Reference::Pixels;

    QString scenePath() const;
};

/// Errors give the line.
Result<Lesson> parseLesson(const QString &markdown);

struct Course {
    QList<Lesson> lessons;
    /// Each names its file.
    QStringList errors;
};

/// Every NAME.md in the folder that has a NAME.hitlab beside it, in natural order. LANGUAGE/NAME.md is
/// read in its place where that exists.
Course readCourse(const QString &folder, const QString &language = {});

} // namespace hitlab
