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
    /// True if the right answer is at a different position in a translation's list of answers. That may be
    /// the translator's mistake.
    bool hasTwoKeys = false;
    QString explanation;

    QString task;
    std::vector<Condition> goal;
    QString hint;
    QString takeaway;

    /// `method` is the collision method to select in the table of methods, or nullptr. `panels` lists the
    /// panels to open once the student has made a prediction.
    const Method *method = nullptr;
    QStringList panels;
    /// The path along which the sweep panel moves a sprite. If it is set, the lesson opens that panel too.
    std::optional<SweepPath> sweep;
    /// The ids of the collision methods to list in the table of methods. If this is empty, the lesson shows
    /// all collision methods and all tools.
    QStringList methods;
    /// For a lesson with the "code" panel: the starting code, and the reference that it is graded against.
    QString startCode;
    Reference reference{.usesTestPairs = true};
    /// The names of the scene's sprites, in the scene's order.
    QStringList spriteNames;

    QString scenePath() const;
    bool hasCode() const { return panels.contains("code"); }
};

/// Parses a lesson's Markdown. Errors give the line.
Result<Lesson> parseLesson(const QString &markdown);

/// The paths of the pictures in this Markdown, as they are written.
QStringList picturesIn(const QString &markdown);

/// Resolves a path from picturesIn() to a file. Empty if the file is missing. Also empty if it is outside the
/// lesson's folder, because it would not be copied with the lesson.
QString pictureInFolder(const Lesson &lesson, const QString &picture);

} // namespace hitlab
