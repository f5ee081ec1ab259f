#pragma once

#include "app/workbench/workbench.h"
#include "core/lessons/lesson.h"

namespace hitlab {

/// Marks the reports in the background, and then shows the tables in a window from which they can be saved as
/// CSV.
void markFolder(const Workbench &bench, const QString &folder, const QList<Lesson> &lessons);

} // namespace hitlab
