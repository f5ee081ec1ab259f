#pragma once

#include "app/panels/learn/lesson_panel.h"
#include "app/window/main_window.h"

namespace hitlab {

/// Returns the window's lesson panel. The first call creates the panel and lays the window out for lessons.
LessonPanel &lessonPanelOf(MainWindow &window, Learning &learning);

} // namespace hitlab
