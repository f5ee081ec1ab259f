#pragma once

#include "core/lessons/goal.h"

// resources/docs/learning.md describes the files. All texts are Markdown.
namespace hitlab {

struct Lesson {
    /// The key under which a student's work is stored. It does not depend on the language or the folder's
    /// location.
    QString id;
    /// The paths of the lesson's Markdown file in the original language, and of the version that was read.
    QString path;
    QString textPath;
    QString markdown;
    /// The lesson's title in each of its languages.
    QStringList titles;
    QString title;
    QString introduction;

    QString question;
    QStringList answers;
    int rightAnswer = 0;
    /// The index of each answer, by its text in any of the lesson's languages.
    QHash<QString, int> answerIndices;
    QString explanation;

    QString task;
    std::vector<Condition> goal;
    QString hint;
    QString takeaway;

    /// The row to select, or nullptr; and the panels to open once the prediction is made.
    const Method *method = nullptr;
    QStringList panels;
    /// The sweep's path. If it is set, the sweep is among the panels to open.
    std::optional<SweepPath> sweep;
    /// The ids of the table's rows. A lesson that names none shows all methods and all tools.
    QStringList methods;
    /// For a lesson with the "code" panel: the starting code, and the reference that it is graded against.
    QString startCode;
    Reference reference{.usesTestPairs = true};
    /// For the scene's sprites, in their order.
    QStringList spriteNames;

    QString scenePath() const;
    bool hasCode() const { return panels.contains("code"); }
};

/// Errors give the line.
Result<Lesson> parseLesson(const QString &markdown);

/// The paths of the pictures in this Markdown, as they are written.
QStringList picturesIn(const QString &markdown);

/// The file for a path from picturesIn(). Empty if it is missing, or outside the lesson's folder, where it
/// would not be copied with the lesson.
QString pictureInFolder(const Lesson &lesson, const QString &picture);

} // namespace hitlab
