#pragma once

#include "core/lessons/marking.h"

namespace hitlab {

// The marks of a class as tables. The first row of each is its heading.

using MarkTable = QList<QStringList>;

/// A row for each student, with the totals.
MarkTable totalsTable(const ClassMarks &marks);
/// The same, with two more columns for each lesson: 1 or 0 for its prediction and its task, or nothing if it
/// was not started.
MarkTable fullTable(const ClassMarks &marks);
/// The questions that anyone got wrong, the most often wrong first.
MarkTable questionsTable(const ClassMarks &marks);

/// The full table for a spreadsheet, which takes no name for a formula or a number.
QByteArray marksCsv(const ClassMarks &marks);

} // namespace hitlab
