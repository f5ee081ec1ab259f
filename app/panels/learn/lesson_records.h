#pragma once

#include "core/lessons/report.h"

namespace hitlab {

// What the learner has done, kept in the settings under each lesson's path.

LessonRecord recordOf(const Lesson &lesson);
void keepRecord(const Lesson &lesson, const LessonRecord &record);
void forgetRecord(const Lesson &lesson);

} // namespace hitlab
