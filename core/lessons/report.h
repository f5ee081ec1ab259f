#pragma once

#include "core/lessons/course.h"
#include "core/lessons/workbook.h"

namespace hitlab {

/// One HTML page with all of the work, which needs no other file. The lessons of these courses come in their
/// order.
QByteArray lessonReport(Workbook workbook, const QList<Course> &courses);

/// The work in a report. Errors give the cause, not the path.
Result<Workbook> readReport(const QByteArray &html);

} // namespace hitlab
