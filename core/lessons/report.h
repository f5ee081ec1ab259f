#pragma once

#include "core/lessons/course.h"
#include "core/lessons/workbook.h"

namespace hitlab {

/// Returns all of a student's work as one self-contained HTML page. Lessons are listed in the order that
/// `courses` gives them.
QByteArray lessonReport(Workbook workbook, const QList<Course> &courses);

/// Reads the student's work back from a report. Errors give the cause, not the path.
Result<Workbook> readReport(const QByteArray &html);

} // namespace hitlab
