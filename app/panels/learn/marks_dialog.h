#pragma once

#include "app/workbench/workbench.h"
#include "core/lessons/lesson.h"

namespace hitlab {

/// Grades the students' reports in `folder` in the background. Then shows the results in a window, from which
/// they can be saved as CSV.
void markFolder(const Workbench &bench, const QString &folder, const QList<Lesson> &lessons);

} // namespace hitlab
