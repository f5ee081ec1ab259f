#pragma once

#include "core/lessons/lesson.h"

namespace hitlab {

struct Course {
    QString title;
    QList<Lesson> lessons;
    /// An error for each lesson that could not be read. Each names its file.
    QStringList errors;
};

/// Reads NAME.md, or in its place LANGUAGE/NAME.md where that exists. Errors name the file.
Result<Lesson> readLesson(const QString &path, const QString &language = {});
/// Every NAME.md in the folder that has a NAME.hitlab beside it, in natural order.
Course readCourse(const QString &folder, const QString &language = {});

/// The core course, and then the one on pixel tests and the Flash tricks.
QList<Course> builtInCourses(const QString &language = {});
QList<Lesson> lessonsOf(const QList<Course> &courses);

} // namespace hitlab
