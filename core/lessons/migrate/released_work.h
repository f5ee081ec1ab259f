#pragma once

#include "core/lessons/workbook.h"

namespace hitlab {

// Reads student work in the old formats, written by the Hitlab release that saves project format 3.

/// Reads a report in the old format. It has only visible text, so each record's id is its lesson's title.
Result<Workbook> readReleasedReport(const QString &page);

/// Older Hitlab versions kept one student's work in the application settings, under each lesson's path. These
/// two functions read from there the student's name, and the folders of the lessons that the student solved.
QString releasedStudent();
QStringList releasedLessonFolders();
std::optional<LessonRecord> releasedRecord(const Lesson &lesson);
void removeReleasedRecord(const Lesson &lesson);

} // namespace hitlab
