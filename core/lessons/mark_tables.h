#pragma once

#include "core/lessons/marking.h"

namespace hitlab {

// The marks of a class as tables. The first row of each is its heading.

using MarkTable = QList<QStringList>;

/// A row for each student, with the totals.
MarkTable totalsTable(const ClassMarks &marks);
/// totalsTable() plus two columns for each lesson: 1 or 0 for its prediction and its task, or blank if it was
/// not started.
MarkTable fullTable(const ClassMarks &marks);
/// The questions that anyone got wrong, the most often wrong first.
MarkTable questionsTable(const ClassMarks &marks);

/// fullTable() as CSV, escaped so that a spreadsheet does not read a name as a formula or a number.
QByteArray marksCsv(const ClassMarks &marks);

} // namespace hitlab
