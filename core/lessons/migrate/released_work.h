#pragma once

#include "core/lessons/workbook.h"

namespace hitlab {

// Reads student work in the old formats, written by the Hitlab release that saves project format 3.

/// Reads a report in the old format. It has only visible text, so each record's id is its lesson's title.
Result<Workbook> readReleasedReport(const QString &page);

/// The old format keeps one student's work in the settings, under each lesson's path. These two functions
/// return the student's name, and the folders of the solved lessons.
QString releasedStudent();
QStringList releasedLessonFolders();
std::optional<LessonRecord> releasedRecord(const Lesson &lesson);
void removeReleasedRecord(const Lesson &lesson);

} // namespace hitlab
