#pragma once

#include "core/lessons/lesson.h"

namespace hitlab {

struct Course {
    QString title;
    QList<Lesson> lessons;
    /// An error for each lesson that could not be read. Each names its file.
    QStringList errors;
};

/// Reads the lesson NAME.md, or its translation LANGUAGE/NAME.md if that exists. Errors name the file.
Result<Lesson> readLesson(const QString &path, const QString &language = {});
/// Reads every NAME.md in the folder that has a NAME.hitlab beside it, in natural order.
Course readCourse(const QString &folder, const QString &language = {});

/// Returns the built-in courses: first the core course, then the course on pixel-perfect collision tests and
/// the techniques used in Flash games.
QList<Course> builtInCourses(const QString &language = {});
QList<Lesson> lessonsOf(const QList<Course> &courses);

} // namespace hitlab
