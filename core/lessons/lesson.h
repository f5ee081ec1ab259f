#pragma once

#include "core/lessons/goal.h"

// resources/docs/learning.md describes the files. All texts are Markdown.
namespace hitlab {

struct Lesson {
    /// What a student's work is kept under. It is the same in every language, and wherever the folder lies.
    QString id;
    /// Of its Markdown file in the original language, and of the one that was read.
    QString path;
    QString textPath;
    QString markdown;
    /// In all its languages.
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
    /// With a path, the sweep is among them.
    std::optional<SweepPath> sweep;
    /// The ids of the table's rows. A lesson that names none shows all methods and all tools.
    QStringList methods;
    /// With the panel "code": what it starts with, and what it is graded against.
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

/// The file of one of those. Empty if it is missing, or outside the lesson's folder, where it would not
/// travel along.
QString pictureInFolder(const Lesson &lesson, const QString &picture);

} // namespace hitlab
