#pragma once

#include "core/lessons/lesson.h"

namespace hitlab {

/// How far a learner has got with one lesson.
struct LessonRecord {
    /// An index into the lesson's answers. The first prediction is the one that counts.
    std::optional<int> answer;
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
};

/// One HTML page that needs no other file. `records` has an entry for each lesson.
QByteArray lessonReport(const QString &learner, const QList<Lesson> &lessons,
                        const QList<LessonRecord> &records);

} // namespace hitlab
