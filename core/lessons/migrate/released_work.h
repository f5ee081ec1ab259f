#pragma once

#include "core/lessons/workbook.h"

namespace hitlab {

// Reads what students stored with the release that saved project format 3.

/// That release's report has only its text, so each record's id is its lesson's title.
Result<Workbook> readReleasedReport(const QString &page);

/// That release kept one student's work in the settings, under each lesson's path. These are the student's
/// name, and the folders of the lessons that were solved.
QString releasedStudent();
QStringList releasedLessonFolders();
std::optional<LessonRecord> releasedRecord(const Lesson &lesson);
void removeReleasedRecord(const Lesson &lesson);

} // namespace hitlab
