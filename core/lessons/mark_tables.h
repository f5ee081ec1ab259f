#pragma once

#include "core/lessons/marking.h"

namespace hitlab {

// The marks of a class as tables. The first row of each is its heading.

using MarkTable = QList<QStringList>;

/// Returns a table with a row of totals for each student.
MarkTable totalsTable(const ClassMarks &marks);
/// Returns totalsTable() with two more columns for each lesson: whether the student's prediction was right,
/// and whether the task was solved. Each holds 1 or 0, or is blank if the student has not started the lesson.
MarkTable fullTable(const ClassMarks &marks);
/// Lists the questions that any student got wrong, starting with the one most often answered wrongly.
MarkTable questionsTable(const ClassMarks &marks);

/// fullTable() as CSV, escaped so that a spreadsheet does not read a name as a formula or a number.
QByteArray marksCsv(const ClassMarks &marks);

} // namespace hitlab
