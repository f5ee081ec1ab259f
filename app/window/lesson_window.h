#pragma once

#include "app/panels/learn/lesson_panel.h"
#include "app/window/main_window.h"

namespace hitlab {

/// Makes a side window the lessons', the first time, and returns its panel.
LessonPanel &lessonPanelOf(MainWindow &window, Learning &learning);
/// Asks for the learner's name and a file.
void saveLessonReport(const Workbench &bench, const QList<Lesson> &lessons);
/// Asks first. It is for a computer that the next learner takes over.
void forgetLessonAnswers(const Workbench &bench, const QList<Lesson> &lessons,
                         const std::function<void()> &done);

} // namespace hitlab
