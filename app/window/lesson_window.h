#pragma once

#include "app/panels/learn/lesson_panel.h"
#include "app/window/main_window.h"

namespace hitlab {

/// Makes a side window the lessons', the first time, and returns its panel.
LessonPanel &lessonPanelOf(MainWindow &window, Learning &learning);

} // namespace hitlab
